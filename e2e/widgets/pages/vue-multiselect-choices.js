import "vue-multiselect/dist/vue-multiselect.css";
import Widget from "vue-multiselect";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, options, model = null) => ({
  template: `<label for="field">${label}</label>
    <widget id="field" v-model="model" :options="options" :multiple="Array.isArray(model)" />`,
  options,
  model,
});

show(
  {
    single: field("Fruit", fruits, "Banana"),
    multiple: field("Fruit", fruits, ["Banana"]),
    long: field("Country", countries),
  },
  (app) => app.component("widget", Widget),
);
