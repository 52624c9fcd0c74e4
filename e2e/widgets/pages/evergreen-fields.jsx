import { Button, Checkbox, Label, Switch, TextInputField } from "evergreen-ui";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

show({
  "": () => (
    <>
      {held(
        "Price",
        5,
        (value, set, label) => (
          <TextInputField label={label} value={value} onChange={(event) => set(event.target.value)} />
        ),
        Number,
      )}
      {held("Gift wrap", false, (value, set, label) => (
        <>
          <Label>{label}</Label>
          <Switch checked={value} onChange={(event) => set(event.target.checked)} />
        </>
      ))}
      {held("Card", true, (value, set, label) => (
        <Checkbox label={label} checked={value} onChange={(event) => set(event.target.checked)} />
      ))}
      <Button>Save</Button>
    </>
  ),
});
