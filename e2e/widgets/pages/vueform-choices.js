import "@vueform/multiselect/themes/default.css";
import Multiselect from "@vueform/multiselect";
import { register } from "./kit/vue.js";
import { showChoices } from "./kit/vue-choices.js";

const field = (label, flags) =>
  `<div style="margin-bottom: 16px"><label for="${label}">${label}</label><Multiselect id="${label}" v-model="model.${label}" ${flags} /></div>`;
showChoices(
  `${field("Fruit", `:options="fruits"`)}
  ${field("Snack", `:options="fruits" searchable`)}
  ${field("Markets", `:options="countries" mode="multiple" :hide-selected="false" :close-on-select="false"`)}
  ${field("Tags", `:options="colours" mode="tags" searchable create-option`)}
  ${field("Origin", `:options="searchCountries" searchable :filter-results="false" :min-chars="1" :resolve-on-load="false" :delay="0"`)}`,
  (app) => register(app, { Multiselect }),
);
