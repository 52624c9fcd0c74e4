import * as J from "@mui/joy";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const labelled = (draw) => (value, set, label) => (
  <J.FormControl>
    <J.FormLabel>{label}</J.FormLabel>
    {draw(value, set)}
  </J.FormControl>
);
show(
  {
    "": () => (
      <>
        {held(
          "Price",
          5,
          labelled((value, set) => (
            <J.Input type="number" startDecorator="$" value={value} onChange={(event) => set(event.target.value)} />
          )),
          Number,
        )}
        {held(
          "Volume",
          20,
          labelled((value, set) => (
            <J.Slider value={value} valueLabelDisplay="auto" onChange={(_, next) => set(next)} />
          )),
        )}
        {held(
          "Gift wrap",
          false,
          labelled((value, set) => (
            <J.Switch
              checked={value}
              endDecorator={value ? "On" : "Off"}
              onChange={(event) => set(event.target.checked)}
            />
          )),
        )}
        {held("Card", true, (value, set, label) => (
          <J.Checkbox label={label} checked={value} onChange={(event) => set(event.target.checked)} />
        ))}
        <J.Button>Save</J.Button>
      </>
    ),
  },
  J.CssVarsProvider,
);
