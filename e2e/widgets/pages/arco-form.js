import "@arco-design/web-vue/dist/arco.css";
import Arco from "@arco-design/web-vue";
import english from "@arco-design/web-vue/es/locale/lang/en-us.js";
import { countries, fruits, places } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, widget) =>
  `<a-form-item label="${label}"><${widget} @change="model['${label}'] = $event" /></a-form-item>`;
const template = `<a-config-provider :locale="english"><a-form :model="{}">${[
  field("Fruit", `a-select :options="fruits" default-value="Banana" allow-clear`),
  field("Snack", `a-select :options="fruits" default-value="Banana" allow-search`),
  field("Markets", `a-select :options="countries" :default-value="['Peru', 'Chad']" multiple`),
  field("Place", `a-cascader :options="places"`),
  field("Price", `a-input-number :default-value="5"`),
  field("Delivery", `a-date-picker default-value="2025-03-10"`),
  field("Start", `a-time-picker format="HH:mm"`),
  field(
    "Size",
    `a-radio-group type="button" :options="[{ label: 'Small', value: 's' }, { label: 'Large', value: 'l' }]"`,
  ),
  field("Volume", `a-slider :default-value="20"`),
  field("Gift wrap", "a-switch"),
].join("")}</a-form></a-config-provider>`;

show({ "": { template, model: {}, english, fruits, countries, places } }, (app) => app.use(Arco));
