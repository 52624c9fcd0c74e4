import "v-calendar/style.css";
import VCalendar from "v-calendar";
import { day } from "./kit/form.js";
import { show } from "./kit/vue.js";

const field = (label, props, stored) => `<div style="margin-bottom: 16px"><label for="${label}">${label}</label>
  <VDatePicker v-model="held.${label}" ${props} @update:model-value="model.${label} = ${stored}" v-slot="{ inputValue, inputEvents }">
    <input id="${label}" :value="inputValue" v-on="inputEvents"></VDatePicker></div>`;
const template = `${field("Delivery", "", "day($event)")} ${field("Return", "", "day($event)")}
  ${field("Pickup", 'mode="dateTime"', "$event?.toLocaleString('sv').slice(0, 16)")}<button>Save</button>`;
const first = new Date(2025, 2, 10, 9);
show({ "": { template, model: {}, held: { Delivery: first, Return: null, Pickup: first }, day } }, (app) =>
  app.use(VCalendar, {}),
);
