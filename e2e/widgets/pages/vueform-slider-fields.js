import "@vueform/slider/themes/default.css";
import Slider from "@vueform/slider";
import { register, show } from "./kit/vue.js";

const field = (label, props = "") =>
  `<p style="margin-bottom: 40px">${label}</p><Slider v-model="held.${label}" ${props} @change="model.${label} = $event" />`;
const template = `${field("Volume")} ${field("Heat", `:max="1000" :format="{ suffix: ' °C' }"`)}<p><button>Save</button></p>`;
show({ "": { template, model: {}, held: { Volume: 20, Heat: 20 } } }, (app) => register(app, { Slider }));
