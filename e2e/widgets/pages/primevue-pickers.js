import Aura from "@primeuix/themes/aura";
import PrimeVue from "primevue/config";
import DatePicker from "primevue/datepicker";
import { first, last, stored } from "./kit/pickers.js";
import { register, show } from "./kit/vue.js";

const widgets = {
  Stay: `DatePicker selection-mode="range" :manual-input="false"`,
  Pickup: `DatePicker show-time hour-format="12"`,
  Start: `DatePicker time-only`,
  Period: `DatePicker view="month" date-format="mm/yy"`,
  Delivery: `DatePicker :max-date="last"`,
};
const field = ([label, widget]) => `<div style="margin-bottom: 16px"><label style="display: block">${label}</label>
  <${widget} v-model="held.${label}" @update:model-value="model.${label} = stored('${label}', $event)" /></div>`;
const template = `${Object.entries(widgets).map(field).join("")}<button>Save</button>`;
show({ "": { template, model: {}, held: first(), stored, last } }, (app) =>
  register(app.use(PrimeVue, { theme: { preset: Aura } }), { DatePicker }),
);
