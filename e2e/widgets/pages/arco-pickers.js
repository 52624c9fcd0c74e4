import "@arco-design/web-vue/dist/arco.css";
import Arco, { addI18nMessages, useLocale } from "@arco-design/web-vue";
import english from "@arco-design/web-vue/es/locale/lang/en-us.js";
import { first, isLate, stored } from "./kit/pickers.js";
import { show } from "./kit/vue.js";

const widgets = {
  Stay: `a-range-picker`,
  Trip: `a-range-picker`,
  Pickup: `a-date-picker show-time format="YYYY-MM-DD HH:mm"`,
  Start: `a-time-picker`,
  Period: `a-month-picker`,
  Delivery: `a-date-picker :disabled-date="isLate"`,
};
const field = ([label, widget]) => `<div style="margin-bottom: 16px"><label style="display: block">${label}</label>
  <${widget} v-model="held.${label}" @update:model-value="model.${label} = stored('${label}', $event)" /></div>`;
const template = `${Object.entries(widgets).map(field).join("")}<button>Save</button>`;
addI18nMessages({ "en-US": english });
useLocale("en-US");
show({ "": { template, model: {}, held: first(), stored, isLate } }, (app) => app.use(Arco));
