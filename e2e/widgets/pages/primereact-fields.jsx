import "primereact/resources/themes/lara-light-blue/theme.css";
import dayjs from "dayjs";
import { Calendar } from "primereact/calendar";
import { InputNumber } from "primereact/inputnumber";
import { InputSwitch } from "primereact/inputswitch";
import { Slider } from "primereact/slider";
import { useState } from "react";
import { show } from "./kit/react.js";

const labelled =
  (label, initial, draw, written = (value) => value) =>
  () => {
    const [value, setValue] = useState(initial);
    window.state = written(value);
    return (
      <>
        <label htmlFor="field">{label}</label>
        {draw(value, (event) => setValue(event.value))}
      </>
    );
  };
show({
  date: labelled(
    "Delivery",
    new Date(2025, 2, 10),
    (value, set) => <Calendar inputId="field" value={value} onChange={set} />,
    (date) => dayjs(date).format("YYYY-MM-DD"),
  ),
  number: labelled("Price", 5, (value, set) => (
    <InputNumber inputId="field" value={value} onValueChange={set} mode="currency" currency="USD" />
  )),
  slider: labelled("Volume", 20, (value, set) => <Slider value={value} onChange={set} />),
  switch: labelled("Gift wrap", false, (value, set) => <InputSwitch inputId="field" checked={value} onChange={set} />),
});
