import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Listbox from "primevue/listbox";
import MultiSelect from "primevue/multiselect";
import Select from "primevue/select";
import SelectButton from "primevue/selectbutton";
import TieredMenu from "primevue/tieredmenu";
import { countries, fruits } from "./kit/choices.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, options, model = null) => ({
  template: `<label for="field">${label}</label> <${widget} v-model="model" :options="options" placeholder="Select" style="width: 300px" />`,
  options,
  model,
});
// The state is every change that was told.
const alwaysOpen = (widget) => ({
  template: `<p id="title">Fruit</p> <${widget} v-model="held" :options="options" aria-labelledby="title" @change="model.push($event.value)" />`,
  options: fruits,
  held: "Banana",
  model: [],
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
    open: alwaysOpen("p-listbox"),
    buttons: alwaysOpen("p-select-button"),
    menu: {
      template: `<p-button label="Export" aria-haspopup="true" aria-controls="menu" @click="$refs.menu.toggle($event)" />
        <p-tiered-menu id="menu" ref="menu" :model="items" popup />`,
      items: [action("PDF"), { label: "Image", items: [action("JPEG"), action("PNG")] }],
      model: done,
    },
  },
  (app) => {
    app.use(PrimeVue, { theme: { preset: Aura } });
    register(app, {
      PButton: Button,
      PListbox: Listbox,
      PSelectButton: SelectButton,
      PMultiSelect: MultiSelect,
      PSelect: Select,
      PTieredMenu: TieredMenu,
    });
  },
);
