import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { first, isLate, stored } from "./kit/pickers.js";
import { show } from "./kit/vue.js";

const widgets = {
  Stay: `el-date-picker type="daterange"`,
  Trip: `el-date-picker type="daterange"`,
  Pickup: `el-date-picker type="datetime"`,
  Start: `el-time-picker`,
  Period: `el-date-picker type="month"`,
  Delivery: `el-date-picker :disabled-date="isLate"`,
};
const field = ([label, widget]) => `<div style="margin-bottom: 16px"><label style="display: block">${label}</label>
  <${widget} v-model="held.${label}" @update:model-value="model.${label} = stored('${label}', $event)" /></div>`;
const template = `${Object.entries(widgets).map(field).join("")}<button>Save</button>`;
show({ "": { template, model: {}, held: first(), stored, isLate } }, (app) => app.use(ElementPlus));
