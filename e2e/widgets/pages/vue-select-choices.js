import "vue-select/dist/vue-select.css";
import Widget from "vue-select";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, options, model = null, flags = "") => ({
  template: `<label for="field">${label}</label>
    <widget input-id="field" v-model="model" :options="options" :multiple="Array.isArray(model)" ${flags} />`,
  options,
  model,
});

show(
  {
    single: field("Fruit", fruits, "Banana"),
    multiple: field("Fruit", fruits, ["Banana"]),
    tags: field("Fruit", fruits, ["Banana"], "taggable"),
    long: field("Country", countries),
  },
  (app) => app.component("widget", Widget),
);
