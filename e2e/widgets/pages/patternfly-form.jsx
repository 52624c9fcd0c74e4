import "@patternfly/react-core/dist/styles/base.css";
import {
  Badge,
  DatePicker,
  Form,
  FormGroup,
  MenuToggle,
  Select,
  SelectList,
  SelectOption,
  Slider,
  Switch,
  TimePicker,
} from "@patternfly/react-core";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (label, initial, draw) =>
  held(label, initial, (value, set) => (
    <FormGroup label={label} fieldId={label}>
      {draw(value, set, label)}
    </FormGroup>
  ));

function Choice({ id, options, value, set }) {
  const [open, setOpen] = useState(false);
  const multiple = Array.isArray(value);
  const choose = (_, name) => {
    if (multiple) return set(value.includes(name) ? value.filter((other) => other !== name) : [...value, name]);
    set(name);
    setOpen(false);
  };
  const toggle = (ref) => (
    <MenuToggle
      id={id}
      ref={ref}
      isExpanded={open}
      onClick={() => setOpen(!open)}
      badge={multiple && <Badge isRead>{value.length}</Badge>}
    >
      {multiple ? "Filter by country" : value}
    </MenuToggle>
  );
  return (
    <Select
      role={multiple ? "menu" : "listbox"}
      isScrollable
      isOpen={open}
      selected={value}
      onSelect={choose}
      onOpenChange={setOpen}
      toggle={toggle}
    >
      <SelectList>
        {options.map((name) => (
          <SelectOption key={name} value={name} hasCheckbox={multiple} isSelected={[value].flat().includes(name)}>
            {name}
          </SelectOption>
        ))}
      </SelectList>
    </Select>
  );
}
const choice = (options) => (value, set, id) => <Choice {...{ id, options, value, set }} />;

const Order = () => (
  <Form>
    {field("Fruit", "Banana", choice(fruits))}
    {field("Snack", "Banana", choice(fruits))}
    {field("Markets", ["Peru", "Chad"], choice(countries))}
    {field("Delivery", "2025-03-10", (value, set, id) => (
      <DatePicker value={value} inputProps={{ id }} onChange={(_, text) => set(text)} />
    ))}
    {field("Start", "09:00", (value, set, id) => (
      <TimePicker is24Hour time={value} inputProps={{ id }} onChange={(_, text) => set(text)} />
    ))}
    {field("Volume", 20, (value, set) => (
      <Slider value={value} onChange={(_, next) => set(next)} />
    ))}
    {held("Gift wrap", false, (value, set, label) => (
      <Switch label={label} isChecked={value} onChange={(_, next) => set(next)} />
    ))}
  </Form>
);
show({ "": Order });
