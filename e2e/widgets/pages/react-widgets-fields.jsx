import "react-widgets/styles.css";
import { DatePicker, NumberPicker, TimeInput } from "react-widgets";
import { day, held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (Widget, props) => (value, set, label) => (
  <>
    <label htmlFor={`${label}_input`}>{label}</label>
    <Widget id={label} value={value} onChange={set} {...props} />
  </>
);
const first = new Date(2025, 2, 10, 9);
const clock = (date) => date?.toTimeString().slice(0, 5);
show({
  "": () => (
    <>
      {held("Delivery", first, field(DatePicker), day)}
      {held("Pickup", first, field(DatePicker, { includeTime: true }), (date) => `${day(date)} ${clock(date)}`)}
      {held("Start", first, field(TimeInput), clock)}
      {held("Price", 5, field(NumberPicker))}
      <button>Save</button>
    </>
  ),
});
