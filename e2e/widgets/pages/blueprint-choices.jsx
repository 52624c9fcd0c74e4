import "@blueprintjs/core/lib/css/blueprint.css";
import "@blueprintjs/select/lib/css/blueprint-select.css";
import { Button, FormGroup, Menu, MenuItem, Popover } from "@blueprintjs/core";
import { MultiSelect, Select } from "@blueprintjs/select";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const listOf = (items, held) => ({
  items,
  itemPredicate: (query, name) => name.toLowerCase().includes(query.toLowerCase()),
  itemRenderer: (name, { handleClick, handleFocus, modifiers, ref }) => (
    <MenuItem
      key={name}
      ref={ref}
      text={name}
      roleStructure="listoption"
      active={modifiers.active}
      selected={held.includes(name)}
      onClick={handleClick}
      onFocus={handleFocus}
    />
  ),
  noResults: <MenuItem disabled text="No results." roleStructure="listoption" />,
});

function One({ label, items, initial }) {
  const [value, setValue] = useModel(initial);
  return (
    <FormGroup label={label}>
      <Select {...listOf(items, [value])} onItemSelect={setValue}>
        <Button text={value ?? "Select one"} endIcon="double-caret-vertical" />
      </Select>
    </FormGroup>
  );
}

show({
  single: () => <One label="Fruit" items={fruits} initial="Banana" />,
  searchable: () => <One label="Country" items={countries} initial={null} />,
  multiple() {
    const [held, setHeld] = useModel(["Banana"]);
    const toggle = (name) => setHeld(held.includes(name) ? held.filter((other) => other !== name) : [...held, name]);
    return (
      <FormGroup label="Fruit">
        <MultiSelect
          {...listOf(fruits, held)}
          selectedItems={held}
          tagRenderer={(name) => name}
          onItemSelect={toggle}
          onRemove={toggle}
          resetOnSelect
        />
      </FormGroup>
    );
  },
  menu() {
    const [done, setDone] = useModel([]);
    const item = (name) => <MenuItem text={name} onClick={() => setDone([...done, name])} />;
    const menu = (
      <Menu>
        {item("PDF")}
        <MenuItem text="Image">
          {item("JPEG")}
          {item("PNG")}
        </MenuItem>
      </Menu>
    );
    return (
      <Popover content={menu} placement="bottom">
        <Button text="Export" />
      </Popover>
    );
  },
});
