import "@oruga-ui/theme-oruga/style.css";
import * as oruga from "@oruga-ui/oruga-next";
import { day } from "./kit/form.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, stored = "$event") =>
  `<o-field label="${label}"><${widget} v-model="held.${label}" @update:model-value="model.${label} = ${stored}" /></o-field>`;
const template = `${[
  field("Delivery", "o-datepicker", "day($event)"),
  field("Stay", "o-datepicker range", "$event.map(day)"),
  field("Pickup", "o-datetimepicker", "day($event) + ' ' + clock($event)"),
  field("Start", "o-timepicker", "clock($event)"),
  field("Volume", "o-slider", "$event === 20 ? undefined : $event"),
].join("")}<o-field><o-switch v-model="model['Gift wrap']">Gift wrap</o-switch></o-field><o-button>Save</o-button>`;
const march = (date) => new Date(2025, 2, date, 9);
const held = { Delivery: march(10), Stay: [march(10), march(12)], Pickup: march(10), Start: march(10), Volume: 20 };
const clock = (date) => date.toTimeString().slice(0, 5);
const { OButton, ODatepicker, ODatetimepicker, OField, OSlider, OSwitch, OTimepicker } = oruga;
show({ "": { template, model: {}, held, day, clock } }, (app) =>
  register(app.use(oruga.default), { OButton, ODatepicker, ODatetimepicker, OField, OSlider, OSwitch, OTimepicker }),
);
