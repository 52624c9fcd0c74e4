import "@mantine/core/styles.css";
import "@mantine/dates/styles.css";
import {
  Autocomplete,
  Checkbox,
  MantineProvider,
  MultiSelect,
  NumberInput,
  Radio,
  SegmentedControl,
  Select,
  Text,
} from "@mantine/core";
import { DatePickerInput, DateTimePicker, TimePicker } from "@mantine/dates";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Form() {
  const [changed, setChanged] = useModel({});
  const field = (label) => ({ label, onChange: (value) => setChanged({ ...changed, [label]: value }) });
  return (
    <>
      <Select {...field("Fruit")} data={fruits} defaultValue="Banana" clearable />
      <Select {...field("Snack")} data={fruits} defaultValue="Banana" searchable />
      <MultiSelect
        {...field("Markets")}
        data={countries}
        defaultValue={["Peru", "Chad"]}
        searchable
        hidePickedOptions
      />
      <Autocomplete {...field("Origin")} data={countries} />
      <NumberInput {...field("Price")} prefix="$" thousandSeparator defaultValue={5} />
      <TimePicker {...field("Start")} />
      <TimePicker {...field("End")} format="12h" />
      <DateTimePicker {...field("Pickup")} defaultValue="2025-03-10 09:00:00" />
      <DatePickerInput {...field("Stay")} type="range" defaultValue={["2025-03-10", "2025-03-12"]} />
      <Radio.Group {...field("Size")}>
        <Radio value="s" label="Small" />
        <Radio value="l" label="Large" />
      </Radio.Group>
      <Checkbox.Group {...field("Extras")}>
        <Checkbox value="bag" label="Bag" />
        <Checkbox value="card" label="Card" />
      </Checkbox.Group>
      <Text>Speed</Text>
      <SegmentedControl onChange={field("Speed").onChange} data={["Slow", "Fast"]} />
    </>
  );
}
show({ "": Form }, MantineProvider);
