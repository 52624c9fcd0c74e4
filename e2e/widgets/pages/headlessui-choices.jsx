import {
  Combobox,
  ComboboxInput,
  ComboboxOption,
  ComboboxOptions,
  Field,
  Label,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Menu,
  MenuButton,
  MenuItem,
  MenuItems,
} from "@headlessui/react";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const panel = { background: "white", border: "1px solid", width: 200 };

function Fruit({ initial }) {
  const [value, setValue] = useModel(initial);
  return (
    <Field>
      <Label>Fruit</Label>
      <Listbox value={value} onChange={setValue} multiple={Array.isArray(initial)}>
        <ListboxButton>{[value].flat().join(", ") || "Choose"}</ListboxButton>
        <ListboxOptions anchor="bottom" style={panel}>
          {fruits.map((name) => (
            <ListboxOption key={name} value={name}>
              {name}
            </ListboxOption>
          ))}
        </ListboxOptions>
      </Listbox>
    </Field>
  );
}

show({
  single: () => <Fruit initial="Banana" />,
  multiple: () => <Fruit initial={["Banana"]} />,
  long() {
    const [value, setValue] = useModel(null);
    const [query, setQuery] = useState("");
    const options = countries.filter((name) => name.toLowerCase().includes(query.toLowerCase()));
    return (
      <Field>
        <Label>Country</Label>
        <Combobox value={value} onChange={setValue} onClose={() => setQuery("")} virtual={{ options }}>
          <ComboboxInput onChange={(event) => setQuery(event.target.value)} />
          <ComboboxOptions anchor="bottom" style={{ ...panel, height: 200 }}>
            {({ option }) => <ComboboxOption value={option}>{option}</ComboboxOption>}
          </ComboboxOptions>
        </Combobox>
      </Field>
    );
  },
  menu() {
    const [done, setDone] = useModel([]);
    return (
      <Menu>
        <MenuButton>Export</MenuButton>
        <MenuItems anchor="bottom" style={panel}>
          {["CSV", "PDF"].map((name) => (
            <MenuItem key={name} as="div" onClick={() => setDone([...done, name])}>
              {name}
            </MenuItem>
          ))}
        </MenuItems>
      </Menu>
    );
  },
});
