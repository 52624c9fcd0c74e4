import "rsuite/dist/rsuite.css";
import { DatePicker, DateRangePicker, TimePicker } from "rsuite";
import { held } from "./kit/form.js";
import { first, isLate, stored } from "./kit/pickers.js";
import { show } from "./kit/react.js";

const widgets = {
  Stay: [DateRangePicker],
  Trip: [DateRangePicker],
  Pickup: [DatePicker, { format: "MM/dd/yyyy HH:mm" }],
  Start: [TimePicker],
  Delivery: [DatePicker, { shouldDisableDate: isLate }],
};
const field = ([label, [Widget, props]]) =>
  held(
    label,
    first()[label],
    (value, set) => (
      <>
        <label style={{ display: "block" }}>{label}</label>
        <Widget value={value} onChange={set} {...props} />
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
