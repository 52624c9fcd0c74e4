import * as F from "@fluentui/react";
import { countries, fruits } from "./kit/choices.js";
import { day, held } from "./kit/form.js";
import { show } from "./kit/react.js";

const keyed = (labels) => labels.map((text) => ({ key: text, text }));
const one = (Widget, options, props) => (value, set, label) => (
  <Widget
    label={label}
    options={options}
    selectedKey={value}
    onChange={(_, option) => option && set(option.key)}
    {...props}
  />
);
const sizes = [
  { key: "s", text: "Small" },
  { key: "l", text: "Large" },
];

const Order = () => (
  <>
    {held("Fruit", "Banana", one(F.Dropdown, keyed(fruits)))}
    {held("Snack", "Banana", one(F.ComboBox, keyed(fruits), { allowFreeform: true, autoComplete: "on" }))}
    {held("Markets", ["Peru", "Chad"], (value, set, label) => (
      <F.Dropdown
        multiSelect
        label={label}
        options={keyed(countries)}
        selectedKeys={value}
        onChange={(_, o) => set(o.selected ? [...value, o.key] : value.filter((key) => key !== o.key))}
      />
    ))}
    {held(
      "Price",
      "5",
      (value, set, label) => (
        <F.SpinButton label={label} value={value} step={0.5} onChange={(_, next) => set(next)} />
      ),
      Number,
    )}
    {held(
      "Delivery",
      new Date(2025, 2, 10),
      (value, set, label) => (
        <F.DatePicker label={label} value={value} onSelectDate={set} />
      ),
      day,
    )}
    {held("Size", "s", one(F.ChoiceGroup, sizes))}
    {held("Volume", 20, (value, set, label) => (
      <F.Slider label={label} max={100} value={value} onChange={set} />
    ))}
    {held("Gift wrap", false, (value, set, label) => (
      <F.Toggle label={label} checked={value} onChange={(_, on) => set(on)} />
    ))}
    {held("Export", "", (_, set, label) => (
      <F.DefaultButton
        text={label}
        menuProps={{ items: keyed(["CSV", "PDF"]), onItemClick: (_, item) => set(item.key) }}
      />
    ))}
  </>
);
show({ "": Order });
