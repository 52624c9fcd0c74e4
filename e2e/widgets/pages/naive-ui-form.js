import {
  NDatePicker,
  NForm,
  NFormItem,
  NInputNumber,
  NRadioButton,
  NRadioGroup,
  NSelect,
  NTimePicker,
  NTreeSelect,
} from "naive-ui";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, event = "value", inner = "") =>
  `<n-form-item label="${label}"><${widget} @update:${event}="model['${label}'] = $event">${inner}</${widget.split(" ")[0]}></n-form-item>`;
const template = `<n-form label-placement="left" label-width="100">${[
  field("Fruit", `n-select :options="fruits" default-value="Banana" clearable`),
  field("Snack", `n-select :options="fruits" default-value="Banana" filterable`),
  field("Markets", `n-select :options="countries" :default-value="['Peru', 'Chad']" multiple filterable`),
  field("Place", `n-tree-select :options="places"`),
  field("Price", `n-input-number :default-value="5"`),
  field("Start", `n-time-picker format="HH:mm"`, "formatted-value"),
  field("Pickup", `n-date-picker type="datetime"`, "formatted-value"),
  field(
    "Size",
    `n-radio-group :value="model.Size ?? null"`,
    "value",
    `<n-radio-button value="s" label="Small" /><n-radio-button value="l" label="Large" />`,
  ),
].join("")}</n-form>`;

show({ "": { template, model: {}, fruits: labelled(fruits), countries: labelled(countries), places } }, (app) =>
  register(app, {
    NDatePicker,
    NForm,
    NFormItem,
    NInputNumber,
    NRadioButton,
    NRadioGroup,
    NSelect,
    NTimePicker,
    NTreeSelect,
  }),
);
