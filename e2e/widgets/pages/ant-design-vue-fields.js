import "ant-design-vue/dist/reset.css";
import Antd from "ant-design-vue";
import { show } from "./kit/vue.js";

const field = (label, widget, key = "value") =>
  `<a-form-item label="${label}" name="${label}"><${widget} :${key}="model['${label}'] ?? first['${label}']" @update:${key}="model['${label}'] = $event" /></a-form-item>`;
const template = `<a-form>${[
  field("Delivery", `a-date-picker value-format="YYYY-MM-DD" format="DD/MM/YYYY"`),
  field("Stay", `a-range-picker value-format="YYYY-MM-DD"`),
  field("Start", `a-time-picker value-format="HH:mm" format="HH:mm"`),
  field("Price", "a-input-number"),
  field("Volume", "a-slider"),
  field("Gift wrap", "a-switch", "checked"),
].join("")}<a-button>Save</a-button></a-form>`;
const first = { Delivery: "2025-03-10", Stay: ["2025-03-10", "2025-03-12"], Price: 5, Volume: 20 };
show({ "": { template, model: {}, first } }, (app) => app.use(Antd));
