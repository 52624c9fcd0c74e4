import "tdesign-vue-next/dist/tdesign.css";
import TDesign from "tdesign-vue-next";
import english from "tdesign-vue-next/es/locale/en_US.mjs";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, widget) =>
  `<t-form-item label="${label}"><${widget} @change="model['${label}'] = $event" /></t-form-item>`;
const template = `<t-config-provider :global-config="english"><t-form>${[
  field("Fruit", `t-select :options="fruits" default-value="Banana" clearable`),
  field("Snack", `t-select :options="fruits" default-value="Banana" filterable`),
  field("Markets", `t-select :options="countries" :default-value="['Peru', 'Chad']" multiple filterable`),
  field("Place", `t-cascader :options="places"`),
  field("Price", `t-input-number :default-value="5"`),
  field("Delivery", `t-date-picker default-value="2025-03-10"`),
  field(
    "Size",
    `t-radio-group variant="default-filled" theme="button" :options="[{ label: 'Small', value: 's' }, { label: 'Large', value: 'l' }]"`,
  ),
  field("Volume", `t-slider :default-value="20"`),
  field("Gift wrap", "t-switch"),
].join("")}</t-form></t-config-provider>`;

show(
  { "": { template, model: {}, english, fruits: labelled(fruits), countries: labelled(countries), places } },
  (app) => app.use(TDesign),
);
