import { useCombobox, useSelect } from "downshift";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const List = ({ widget, items }) => (
  <ul
    {...widget.getMenuProps()}
    style={{ position: "absolute", maxHeight: 200, overflow: "auto", background: "white" }}
  >
    {widget.isOpen &&
      items.map((item, index) => (
        <li key={item} {...widget.getItemProps({ item, index })}>
          {item}
        </li>
      ))}
  </ul>
);

show({
  single() {
    const [value, setValue] = useModel("Banana");
    const widget = useSelect({
      items: fruits,
      selectedItem: value,
      onSelectedItemChange: (change) => setValue(change.selectedItem),
    });
    return (
      <div>
        <label {...widget.getLabelProps()}>Fruit</label>
        <div {...widget.getToggleButtonProps()}>{value}</div>
        <List widget={widget} items={fruits} />
      </div>
    );
  },
  long() {
    const [, setValue] = useModel(null);
    const [items, setItems] = useState(countries);
    const widget = useCombobox({
      items,
      onInputValueChange: ({ inputValue }) => setItems(countries.filter((name) => name.includes(inputValue))),
      onSelectedItemChange: (change) => setValue(change.selectedItem),
    });
    return (
      <div>
        <label {...widget.getLabelProps()}>Country</label>
        <input {...widget.getInputProps()} />
        <List widget={widget} items={items} />
      </div>
    );
  },
});
