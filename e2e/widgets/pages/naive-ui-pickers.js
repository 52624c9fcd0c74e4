import { NDatePicker, NTimePicker } from "naive-ui";
import { first, stored } from "./kit/pickers.js";
import { register, show } from "./kit/vue.js";

const widgets = {
  Stay: `n-date-picker type="daterange"`,
  Trip: `n-date-picker type="daterange"`,
  Pickup: `n-date-picker type="datetime"`,
  Start: `n-time-picker use-12-hours`,
  Period: `n-date-picker type="month"`,
};
const field = ([label, widget]) => `<div style="margin-bottom: 16px"><label style="display: block">${label}</label>
  <${widget} v-model:value="held.${label}" @update:value="model.${label} = stored('${label}', $event)" /></div>`;
const template = `${Object.entries(widgets).map(field).join("")}<button>Save</button>`;
show({ "": { template, model: {}, held: first(Number), stored } }, (app) =>
  register(app, { NDatePicker, NTimePicker }),
);
