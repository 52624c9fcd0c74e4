import "@ui5/webcomponents/dist/ComboBox.js";
import "@ui5/webcomponents/dist/DatePicker.js";
import "@ui5/webcomponents/dist/Label.js";
import "@ui5/webcomponents/dist/MultiComboBox.js";
import "@ui5/webcomponents/dist/Option.js";
import "@ui5/webcomponents/dist/SegmentedButton.js";
import "@ui5/webcomponents/dist/Select.js";
import "@ui5/webcomponents/dist/Slider.js";
import "@ui5/webcomponents/dist/StepInput.js";
import "@ui5/webcomponents/dist/Switch.js";
import "@ui5/webcomponents/dist/TimePicker.js";
import { registerLocaleDataLoader } from "@ui5/webcomponents-base/dist/asset-registries/LocaleData.js";
import { setDefaultFontLoading } from "@ui5/webcomponents-base/dist/config/Fonts.js";
import { renderFinished } from "@ui5/webcomponents-base/dist/Render.js";
import english from "@ui5/webcomponents-localization/dist/generated/assets/cldr/en.json";
import { countries, fruits } from "./kit/choices.js";
import { changesOf } from "./kit/markup.js";

// Both would otherwise come from the web.
setDefaultFontLoading(false);
registerLocaleDataLoader("en", async () => english);

const readers = [];
function add(label, tag, attributes, inside = "", stored = (field) => field.value) {
  const id = label.replace(" ", "");
  const row = document.getElementById("app").appendChild(document.createElement("div"));
  row.innerHTML = `<ui5-label for="${id}" show-colon>${label}</ui5-label> <ui5-${tag} id="${id}" ${attributes}>${inside}</ui5-${tag}>`;
  readers.push([label, () => stored(row.lastChild)]);
}
const items = (tag, labels, held) =>
  labels
    .map((text) => `<ui5-${tag} text="${text}" ${held.includes(text) ? "selected" : ""}>${text}</ui5-${tag}>`)
    .join("");
const selected = (field) => [...field.children].filter((item) => item.selected).map((item) => item.textContent);

add("Fruit", "select", "", items("option", fruits, ["Banana"]));
add("Snack", "combobox", 'value="Banana"', items("cb-item", fruits, []));
add(
  "Markets",
  "multi-combobox",
  'style="width: 400px"',
  items("mcb-item", ["Peru", ...countries.filter((name) => name !== "Peru")], ["Peru", "Chad"]),
  selected,
);
add("Price", "step-input", 'value="5" value-precision="1"');
add("Delivery", "date-picker", 'value="2025-03-10" value-format="yyyy-MM-dd"');
add("Start", "time-picker", 'value-format="HH:mm" display-format="HH:mm"');
add(
  "Speed",
  "segmented-button",
  "",
  items("segmented-button-item", ["Slow", "Fast"], ["Slow"]),
  (field) => selected(field)[0],
);
add("Volume", "slider", 'value="20"');
add("Gift wrap", "switch", "", "", (field) => field.checked);
window.ready = Promise.all(
  [...document.querySelectorAll("#app [id]")].map((field) => customElements.whenDefined(field.localName)),
)
  .then(renderFinished)
  .then(() => changesOf(() => Object.fromEntries(readers.map(([label, read]) => [label, read()]))));
