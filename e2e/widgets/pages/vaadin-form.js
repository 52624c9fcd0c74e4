import "@vaadin/checkbox";
import "@vaadin/combo-box";
import "@vaadin/date-picker";
import "@vaadin/menu-bar";
import "@vaadin/multi-select-combo-box";
import "@vaadin/number-field";
import "@vaadin/radio-group";
import "@vaadin/select";
import "@vaadin/time-picker";
import { countries, fruits, labelled } from "./kit/choices.js";

window.state = {};
function add(label, tag, props, stored = (field) => field.value) {
  const field = Object.assign(document.createElement(`vaadin-${tag}`), { label }, props);
  field.addEventListener("change", () => (window.state[label] = stored(field)));
  document.getElementById("app").appendChild(document.createElement("div")).append(field);
  return field;
}

add("Fruit", "select", { items: labelled(fruits), value: "Banana" });
add("Snack", "combo-box", { items: fruits, value: "Banana" });
add("Origin", "combo-box", { items: countries });
add(
  "Markets",
  "multi-select-combo-box",
  { items: countries, selectedItems: ["Peru", "Chad"] },
  (field) => field.selectedItems,
);
add("Price", "number-field", { value: "5" }, (field) => Number(field.value));
add("Delivery", "date-picker", { value: "2025-03-10" });
add("Start", "time-picker", { value: "09:00" });
add("Size", "radio-group", {
  innerHTML: `<vaadin-radio-button value="s" label="Small"></vaadin-radio-button>
    <vaadin-radio-button value="l" label="Large"></vaadin-radio-button>`,
});
add("Gift wrap", "checkbox", {}, (field) => field.checked);
add("Export", "menu-bar", {
  items: [{ text: "Export", children: [{ text: "CSV" }, { text: "PDF" }] }],
}).addEventListener("item-selected", ({ detail }) => (window.state.Export = detail.value.text));
