import { Combobox } from "@base-ui/react/combobox";
import { Field } from "@base-ui/react/field";
import { Menu } from "@base-ui/react/menu";
import { Select } from "@base-ui/react/select";
import { Slider } from "@base-ui/react/slider";
import { Switch } from "@base-ui/react/switch";
import { countries, fruits } from "./kit/choices.js";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

// The library has no CSS. This follows its documentation.
const css = `
  label { display: block }
  .box { display: flex; flex-wrap: wrap; gap: 4px; align-items: center; width: 300px; min-height: 36px; border: 1px solid; background: white }
  .box input { flex: 1; min-width: 48px; border: 0 }
  .popup { min-width: var(--anchor-width); max-height: min(var(--available-height), 300px); overflow-y: auto; outline: 1px solid; background: white }
  .item { display: grid; grid-template-columns: 16px 1fr; padding: 8px; cursor: default }
  .item > :last-child { grid-column-start: 2 }
  [data-highlighted], .chip { background: #ddd }
  .switch { display: inline-flex; width: 40px; background: #ccc }
  .thumb { width: 20px; height: 20px; border-radius: 50%; outline: 1px solid; background: white }
  .thumb[data-checked] { translate: 20px }`;
const labelled = (label, widget) => (
  <Field.Root>
    <Field.Label>{label}</Field.Label>
    {widget}
  </Field.Root>
);
const item = (Kind) => (name) => (
  <Kind.Item key={name} value={name} className="item">
    <Kind.ItemIndicator>✓</Kind.ItemIndicator>
    {Kind.ItemText ? <Kind.ItemText>{name}</Kind.ItemText> : <div>{name}</div>}
  </Kind.Item>
);
const popup = (Kind, content) => (
  <Kind.Portal>
    <Kind.Positioner>
      <Kind.Popup className="popup">{content}</Kind.Popup>
    </Kind.Positioner>
  </Kind.Portal>
);
const list = popup(Combobox, <Combobox.List>{item(Combobox)}</Combobox.List>);

const Order = () => (
  <>
    <style>{css}</style>
    {held("Fruit", "Banana", (value, set, label) =>
      labelled(
        label,
        <Select.Root value={value} onValueChange={set}>
          <Select.Trigger className="box">
            <Select.Value />
            <Select.Icon />
          </Select.Trigger>
          {popup(Select, <Select.List>{fruits.map(item(Select))}</Select.List>)}
        </Select.Root>,
      ),
    )}
    {held("Snack", "Banana", (value, set, label) =>
      labelled(
        label,
        <Combobox.Root items={fruits} value={value} onValueChange={set}>
          <Combobox.Input className="box" />
          {list}
        </Combobox.Root>,
      ),
    )}
    {held("Markets", ["Peru", "Chad"], (value, set, label) =>
      labelled(
        label,
        <Combobox.Root items={countries} multiple value={value} onValueChange={set}>
          <Combobox.Chips className="box">
            {value.map((name) => (
              <Combobox.Chip key={name} className="chip" aria-label={name}>
                {name}
                <Combobox.ChipRemove aria-label="Remove">×</Combobox.ChipRemove>
              </Combobox.Chip>
            ))}
            <Combobox.Input />
          </Combobox.Chips>
          {list}
        </Combobox.Root>,
      ),
    )}
    {held("Volume", 20, (value, set, label) =>
      labelled(
        label,
        <Slider.Root value={value} onValueChange={set}>
          <Slider.Control style={{ width: 300, padding: "12px 0" }}>
            <Slider.Track style={{ height: 4, background: "#ccc" }}>
              <Slider.Indicator />
              <Slider.Thumb className="thumb" />
            </Slider.Track>
          </Slider.Control>
        </Slider.Root>,
      ),
    )}
    {held("Gift wrap", false, (value, set, label) =>
      labelled(
        label,
        <Switch.Root className="switch" checked={value} onCheckedChange={set}>
          <Switch.Thumb className="thumb" />
        </Switch.Root>,
      ),
    )}
    {held("Export", null, (_, set, label) => (
      <Menu.Root>
        <Menu.Trigger>{label}</Menu.Trigger>
        {popup(
          Menu,
          ["CSV", "PDF"].map((name) => (
            <Menu.Item key={name} style={{ padding: 8 }} onClick={() => set(name)}>
              {name}
            </Menu.Item>
          )),
        )}
      </Menu.Root>
    ))}
  </>
);
show({ "": Order });
