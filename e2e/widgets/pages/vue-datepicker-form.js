import "@vuepic/vue-datepicker/dist/main.css";
import { VueDatePicker } from "@vuepic/vue-datepicker";
import { register, show } from "./kit/vue.js";

const field = (label, more) =>
  `<label>${label}</label><date-picker ${more} :model-value="model.${label} ?? first.${label}" @update:model-value="model.${label} = $event" />`;
const days = `model-type="yyyy-MM-dd" :time-config="{ enableTimePicker: false }"`;
const template = [
  field("Delivery", days),
  field("Stay", `range ${days}`),
  field("Pickup", `model-type="yyyy-MM-dd HH:mm"`),
  field("Return", `text-input ${days}`),
].join("");
const first = {
  Delivery: "2025-03-10",
  Stay: ["2025-03-10", "2025-03-12"],
  Pickup: "2025-03-10 09:00",
  Return: "2025-03-10",
};
show({ "": { template, model: {}, first } }, (app) => register(app, { DatePicker: VueDatePicker }));
