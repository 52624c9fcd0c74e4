import "vue-multiselect/dist/vue-multiselect.css";
import Widget from "vue-multiselect";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, options, model = null, flags = "") => ({
  template: `<label for="field">${label}</label>
    <widget id="field" v-model="model" :options="options" :multiple="Array.isArray(model)" ${flags} />`,
  options,
  model,
});

show(
  {
    single: field("Fruit", fruits, "Banana"),
    multiple: field("Fruit", fruits, ["Banana"]),
    tags: field("Fruit", fruits, ["Banana"], `taggable @tag="model.push($event)"`),
    long: field("Country", countries),
  },
  (app) => app.component("widget", Widget),
);
