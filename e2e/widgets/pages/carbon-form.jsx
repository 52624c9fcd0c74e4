import "@carbon/styles/css/styles.min.css";
import * as C from "@carbon/react";
import { countries, fruits } from "./kit/choices.js";
import { day, held } from "./kit/form.js";
import { show } from "./kit/react.js";

const one = (Widget) => (value, set, label) => (
  <Widget
    id={label}
    titleText={label}
    label="Choose"
    items={fruits}
    selectedItem={value}
    onChange={(e) => set(e.selectedItem)}
  />
);
const several = (Widget) => (value, set, label) => (
  <Widget
    id={label}
    titleText={label}
    label="Choose"
    items={countries}
    itemToString={(item) => item ?? ""}
    initialSelectedItems={["Peru", "Chad"]}
    onChange={(e) => e.selectedItems.join() !== value.join() && set(e.selectedItems)}
  />
);

const Order = () => (
  <>
    {held("Fruit", "Banana", one(C.Dropdown))}
    {held("Snack", "Banana", one(C.ComboBox))}
    {held("Markets", ["Peru", "Chad"], several(C.MultiSelect))}
    {held("Sources", ["Peru", "Chad"], several(C.FilterableMultiSelect))}
    {held(
      "Price",
      5,
      (value, set, label) => (
        <C.NumberInput id={label} label={label} value={value} step={0.5} onChange={(_, e) => set(e.value)} />
      ),
      Number,
    )}
    {held(
      "Delivery",
      "03/10/2025",
      (value, set, label) => (
        <C.DatePicker datePickerType="single" value={value} onChange={([date]) => set(date)}>
          <C.DatePickerInput id={label} labelText={label} placeholder="mm/dd/yyyy" />
        </C.DatePicker>
      ),
      day,
    )}
    {held("Size", "s", (value, set, label) => (
      <C.RadioButtonGroup legendText={label} name="size" valueSelected={value} onChange={set}>
        <C.RadioButton id="s" value="s" labelText="Small" />
        <C.RadioButton id="l" value="l" labelText="Large" />
      </C.RadioButtonGroup>
    ))}
    {held("Volume", 20, (value, set, label) => (
      <C.Slider labelText={label} min={0} max={100} value={value} onChange={(e) => e.value !== value && set(e.value)} />
    ))}
    {held("Gift wrap", false, (value, set, label) => (
      <C.Toggle id="wrap" labelText={label} toggled={value} onToggle={set} />
    ))}
    {held("Export", "", (_, set, label) => (
      <C.MenuButton label={label}>
        <C.MenuItem label="CSV" onClick={() => set("CSV")} />
        <C.MenuItem label="PDF" onClick={() => set("PDF")} />
      </C.MenuButton>
    ))}
  </>
);
show({ "": Order });
