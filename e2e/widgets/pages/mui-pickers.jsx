import { DatePicker, DateTimePicker, LocalizationProvider, TimePicker } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import dayjs from "dayjs";
import { held } from "./kit/form.js";
import { first, stored } from "./kit/pickers.js";
import { show } from "./kit/react.js";

const widgets = {
  Pickup: [DateTimePicker],
  Start: [TimePicker],
  Period: [DatePicker, { views: ["month", "year"] }],
};
const field = ([label, [Widget, props]]) =>
  held(
    label,
    first((date) => dayjs(date))[label],
    (value, set) => (
      <>
        <label style={{ display: "block" }}>{label}</label>
        <Widget value={value} onChange={set} desktopModeMediaQuery="all" {...props} />
      </>
    ),
    (value) => stored(label, value),
  );
show(
  {
    "": () => (
      <>
        {Object.entries(widgets).map(field)}
        <button>Save</button>
      </>
    ),
  },
  (props) => <LocalizationProvider dateAdapter={AdapterDayjs} {...props} />,
);
