import * as C from "@cloudscape-design/components";
import { countries, fruits, labelled } from "./kit/choices.js";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (Widget, key, props) => (value, set, label) => (
  <C.FormField label={label}>
    <Widget {...props} {...{ [key]: value }} onChange={({ detail }) => set(detail[key])} />
  </C.FormField>
);
const [banana] = labelled(["Banana"]);
const valueOf = (option) => option.value;
const sizes = [
  { value: "s", label: "Small" },
  { value: "l", label: "Large" },
];
const speeds = ["Slow", "Fast"].map((id) => ({ id, text: id }));
const formats = ["CSV", "PDF"].map((id) => ({ id, text: id }));

const Order = () => (
  <>
    {held("Fruit", banana, field(C.Select, "selectedOption", { options: labelled(fruits) }), valueOf)}
    {held(
      "Snack",
      banana,
      field(C.Select, "selectedOption", { options: labelled(fruits), filteringType: "auto" }),
      valueOf,
    )}
    {held(
      "Markets",
      labelled(["Peru", "Chad"]),
      field(C.Multiselect, "selectedOptions", {
        options: labelled(countries),
        placeholder: "Choose",
        deselectAriaLabel: (o) => `Remove ${o.label}`,
      }),
      (all) => all.map(valueOf),
    )}
    {held(
      "Origin",
      "",
      field(C.Autosuggest, "value", { options: labelled(countries), enteredTextLabel: (text) => `Use: "${text}"` }),
    )}
    {held("Price", "5", field(C.Input, "value", { type: "number" }), Number)}
    {held("Delivery", "2025-03-10", field(C.DatePicker, "value", { placeholder: "YYYY/MM/DD" }))}
    {held("Start", "09:00", field(C.TimeInput, "value", { format: "hh:mm", placeholder: "hh:mm" }))}
    {held("Size", "s", field(C.Tiles, "value", { items: sizes }))}
    {held("Speed", "Slow", field(C.SegmentedControl, "selectedId", { options: speeds }))}
    {held("Volume", 20, field(C.Slider, "value", { min: 0, max: 100 }))}
    {held("Gift wrap", false, (value, set, label) => (
      <C.Toggle checked={value} onChange={({ detail }) => set(detail.checked)}>
        {label}
      </C.Toggle>
    ))}
    {held("Export", "", (_, set, label) => (
      <C.ButtonDropdown items={formats} onItemClick={({ detail }) => set(detail.id)}>
        {label}
      </C.ButtonDropdown>
    ))}
  </>
);
show({ "": Order });
