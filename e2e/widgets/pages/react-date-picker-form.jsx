import "react-calendar/dist/Calendar.css";
import "react-date-picker/dist/DatePicker.css";
import DatePicker from "react-date-picker";
import { day, held } from "./kit/form.js";
import { show } from "./kit/react.js";

const picker = (value, set, label) => (
  <>
    <label htmlFor={label} style={{ display: "block" }}>
      {label}
    </label>
    <DatePicker id={label} value={value} onChange={set} />
  </>
);
show({
  "": () => (
    <>
      {held("Delivery", new Date(2025, 2, 10), picker, day)}
      {held("Return", null, picker, day)}
    </>
  ),
});
