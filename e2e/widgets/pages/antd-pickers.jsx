import { DatePicker, TimePicker } from "antd";
import dayjs from "dayjs";
import { held } from "./kit/form.js";
import { first, isLate, stored } from "./kit/pickers.js";
import { show } from "./kit/react.js";

const widgets = {
  Stay: [DatePicker.RangePicker],
  Trip: [DatePicker.RangePicker],
  Pickup: [DatePicker, { showTime: true }],
  Start: [TimePicker, { use12Hours: true, format: "h:mm a" }],
  Period: [DatePicker, { picker: "month" }],
  Delivery: [DatePicker, { disabledDate: isLate }],
};
const field = ([label, [Widget, props]]) =>
  held(
    label,
    first((date) => dayjs(date))[label],
    (value, set) => (
      <>
        <label style={{ display: "block" }}>{label}</label>
        <Widget value={value} onChange={set} {...props} />
      </>
    ),
    (value) => stored(label, value),
  );
show({
  "": () => (
    <>
      {Object.entries(widgets).map(field)}
      <button>Save</button>
    </>
  ),
});
