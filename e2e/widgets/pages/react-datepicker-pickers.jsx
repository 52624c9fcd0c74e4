import "react-datepicker/dist/react-datepicker.css";
import DatePicker from "react-datepicker";
import { held } from "./kit/form.js";
import { first, last, stored } from "./kit/pickers.js";
import { show } from "./kit/react.js";

const Range = ({ selected, onChange }) => (
  <DatePicker selectsRange startDate={selected?.[0]} endDate={selected?.[1]} onChange={onChange} />
);
const widgets = {
  Stay: [Range],
  Trip: [Range],
  Pickup: [DatePicker, { showTimeSelect: true, dateFormat: "MMMM d, yyyy h:mm aa" }],
  Start: [DatePicker, { showTimeSelect: true, showTimeSelectOnly: true, dateFormat: "h:mm aa" }],
  Period: [DatePicker, { showMonthYearPicker: true, dateFormat: "MM/yyyy" }],
  Delivery: [DatePicker, { maxDate: last }],
};
const field = ([label, [Widget, props]]) =>
  held(
    label,
    first()[label],
    (value, set) => (
      <>
        <label style={{ display: "block" }}>{label}</label>
        <Widget selected={value} onChange={set} {...props} />
      </>
    ),
    (value) => (stored(label, value) === "2025-03-10" ? undefined : stored(label, value)),
  );
show({
  "": () => (
    <>
      {Object.entries(widgets).map(field)}
      <button>Save</button>
    </>
  ),
});
