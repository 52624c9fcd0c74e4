import picker from "react-multi-date-picker";
import plugin from "react-multi-date-picker/plugins/time_picker";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const [DatePicker, TimePicker] = [picker.default ?? picker, plugin.default ?? plugin];
const field = (props) => (value, set, label) => (
  <>
    <label htmlFor={label}>{label}</label> <DatePicker id={label} value={value} onChange={set} {...props} />
  </>
);
const day = (date) => date?.format("YYYY-MM-DD");
const march = (date) => new Date(2025, 2, date, 9);
show({
  "": () => (
    <>
      {held("Delivery", march(10), field(), day)}
      {held("Stay", [march(10), march(12)], field({ range: true }), (ends) => ends.map(day))}
      {held("Pickup", march(10), field({ format: "MM/DD/YYYY HH:mm", plugins: [<TimePicker hideSeconds />] }), (date) =>
        date?.format("YYYY-MM-DD HH:mm"),
      )}
      <button>Save</button>
    </>
  ),
});
