import { FormControlLabel, Slider, Switch, Typography } from "@mui/material";
import { DatePicker, LocalizationProvider, MobileDatePicker, MobileTimePicker, TimePicker } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import dayjs from "dayjs";
import { show, useModel } from "./kit/react.js";

const picker = (Picker, format, props) => () => {
  const [, hold] = useModel(null);
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Picker label="Delivery" desktopModeMediaQuery="all" onChange={(date) => hold(date?.format(format))} {...props} />
    </LocalizationProvider>
  );
};
show({
  slider() {
    const [volume, setVolume] = useModel(20);
    return (
      <>
        <Typography>Volume</Typography>
        <Slider value={volume} onChange={(_, value) => setVolume(value)} />
      </>
    );
  },
  switch() {
    const [on, setOn] = useModel(true);
    return (
      <FormControlLabel label="Gift wrap" control={<Switch checked={on} onChange={(_, value) => setOn(value)} />} />
    );
  },
  date: picker(DatePicker, "YYYY-MM-DD"),
  dialog: picker(MobileDatePicker, "YYYY-MM-DD", { defaultValue: dayjs("2025-03-10") }),
  face: picker(MobileTimePicker, "HH:mm", { defaultValue: dayjs("2025-03-10T09:00") }),
  fullFace: picker(MobileTimePicker, "HH:mm", { ampm: false }),
  sections: picker(DatePicker, "YYYY-MM-DD", { enableAccessibleFieldDOMStructure: true }),
  time: picker(TimePicker, "HH:mm", { enableAccessibleFieldDOMStructure: true }),
});
