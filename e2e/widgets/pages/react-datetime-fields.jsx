import "react-datetime/css/react-datetime.css";
import picker from "react-datetime";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const Datetime = picker.default ?? picker;
const field = (props) => (value, set, label) => (
  <>
    <label htmlFor={label}>{label}</label>
    <Datetime inputProps={{ id: label }} value={value} onChange={set} {...props} />
  </>
);
// It hands over the text where that is no date.
const as = (format) => (value) => value.format?.(format) ?? `unread: ${value}`;
const first = new Date(2025, 2, 10, 9);
show({
  "": () => (
    <>
      {held("Delivery", first, field({ timeFormat: false }), as("YYYY-MM-DD"))}
      {held("Pickup", first, field(), as("YYYY-MM-DD HH:mm"))}
      {held("Start", first, field({ dateFormat: false }), as("HH:mm"))}
      <button>Save</button>
    </>
  ),
});
