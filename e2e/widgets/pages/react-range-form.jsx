import { Range } from "react-range";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const track = ({ props, children }) => (
  <div {...props} style={{ ...props.style, height: 6, width: 400, margin: 20, background: "#ccc" }}>
    {children}
  </div>
);
const thumb = ({ props: { key, ...props } }) => (
  <div key={key} {...props} style={{ ...props.style, height: 24, width: 24, background: "#999" }} />
);
const slider = (value, set, label) => (
  <>
    <div>{label}</div>
    <Range
      min={0}
      max={100}
      values={[value]}
      onChange={([next]) => set(next)}
      renderTrack={track}
      renderThumb={thumb}
    />
  </>
);
show({
  "": () => (
    <>
      {held("Bass", 50, slider)}
      {held("Volume", 20, slider)}
    </>
  ),
});
