import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import MultiSelect from "primevue/multiselect";
import Select from "primevue/select";
import TieredMenu from "primevue/tieredmenu";
import { countries, fruits } from "./kit/choices.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, options, model = null) => ({
  template: `<label for="field">${label}</label> <${widget} v-model="model" :options="options" placeholder="Select" style="width: 300px" />`,
  options,
  model,
});
const done = [];
const action = (label) => ({ label, command: () => done.push(label) });

show(
  {
    single: field("Fruit", `p-select label-id="field"`, fruits, "Banana"),
    multiple: field("Fruit", `p-multi-select input-id="field" display="chip"`, fruits, ["Banana"]),
    searchable: field(
      "Country",
      `p-select label-id="field" filter :virtual-scroller-options="{ itemSize: 38 }"`,
      countries,
    ),
    menu: {
      template: `<p-button label="Export" aria-haspopup="true" aria-controls="menu" @click="$refs.menu.toggle($event)" />
        <p-tiered-menu id="menu" ref="menu" :model="items" popup />`,
      items: [action("PDF"), { label: "Image", items: [action("JPEG"), action("PNG")] }],
      model: done,
    },
  },
  (app) => {
    app.use(PrimeVue, { theme: { preset: Aura } });
    register(app, { PButton: Button, PMultiSelect: MultiSelect, PSelect: Select, PTieredMenu: TieredMenu });
  },
);
