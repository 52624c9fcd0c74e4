import "bootstrap/dist/css/bootstrap.min.css";
import "bootstrap-vue-next/dist/bootstrap-vue-next.css";
import {
  BApp,
  BAutocomplete,
  BDropdown,
  BDropdownItem,
  BFormGroup,
  BFormRadioGroup,
  BFormTags,
} from "bootstrap-vue-next";
import { register } from "./kit/vue.js";
import { showChoices } from "./kit/vue-choices.js";

const field = (label, widget) =>
  `<b-form-group label="${label}" class="mb-3"><${widget} v-model="model.${label}" /></b-form-group>`;
showChoices(
  `<b-app>
    ${field("Snack", `b-autocomplete :options="fruits"`)}
    ${field("Markets", `b-autocomplete multiple tags :options="countries"`)}
    ${field("Tags", "b-form-tags")}
    ${field("Speed", `b-form-radio-group buttons button-variant="outline-primary" :options="speeds"`)}
    <b-dropdown text="Export"><b-dropdown-item v-for="name in formats" @click="model.Export = name">{{ name }}</b-dropdown-item></b-dropdown>
  </b-app>`,
  (app) => register(app, { BApp, BAutocomplete, BDropdown, BDropdownItem, BFormGroup, BFormRadioGroup, BFormTags }),
);
