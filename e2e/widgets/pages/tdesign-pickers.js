import "tdesign-vue-next/dist/tdesign.css";
import TDesign from "tdesign-vue-next";
import english from "tdesign-vue-next/es/locale/en_US.mjs";
import { asText, first, isLate, stored } from "./kit/pickers.js";
import { show } from "./kit/vue.js";

const widgets = {
  Stay: `t-date-range-picker`,
  Trip: `t-date-range-picker allow-input`,
  Pickup: `t-date-picker enable-time-picker format="YYYY-MM-DD HH:mm"`,
  Start: `t-time-picker format="HH:mm"`,
  Delivery: `t-date-picker :disable-date="isLate"`,
};
const field = ([label, widget]) => `<div style="margin-bottom: 16px"><label style="display: block">${label}</label>
  <${widget} v-model="held.${label}" @update:model-value="model.${label} = stored('${label}', $event)" /></div>`;
const template = `<t-config-provider :global-config="english">${Object.entries(widgets).map(field).join("")}</t-config-provider><button>Save</button>`;
show({ "": { template, model: {}, held: first(asText), stored, isLate, english } }, (app) => app.use(TDesign));
