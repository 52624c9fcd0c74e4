import "@mantine/core/styles.css";
import "@mantine/dates/styles.css";
import { MantineProvider, Slider, Switch, Text } from "@mantine/core";
import { DateInput, DatePickerInput } from "@mantine/dates";
import { show, useModel } from "./kit/react.js";

const date = (Widget) => () => {
  const [value, setValue] = useModel("2025-03-10");
  return <Widget label="Delivery" value={value} onChange={setValue} />;
};

show(
  {
    date: date(DateInput),
    button: date(DatePickerInput),
    slider() {
      const [value, setValue] = useModel(20);
      return (
        <>
          <Text size="sm">Volume</Text>
          <Slider value={value} onChange={setValue} />
        </>
      );
    },
    switch() {
      const [on, setOn] = useModel(false);
      return <Switch label="Gift wrap" checked={on} onChange={(event) => setOn(event.currentTarget.checked)} />;
    },
  },
  MantineProvider,
);
