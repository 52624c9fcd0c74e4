import "vuestic-ui/css";
import { createVuestic } from "vuestic-ui";
import { day } from "./kit/form.js";
import { show } from "./kit/vue.js";

// Its icon font is not a part of the package, and without it each icon is a word.
document.head.insertAdjacentHTML("beforeend", "<style>.material-icons { width: 1em; overflow: hidden }</style>");
const field = (label, widget, stored = "$event") =>
  `<div style="margin-bottom: 16px"><${widget} label="${label}" v-model="held['${label}']" @update:model-value="model['${label}'] = ${stored}" /></div>`;
const template = `${[
  field("Delivery", "va-date-input", "day($event)"),
  field("Stay", `va-date-input mode="range"`, "[day($event.start), day($event.end)]"),
  field("Start", "va-time-input", "$event.toTimeString().slice(0, 5)"),
  field("Guests", "va-counter manual-input", "Number($event)"),
  field("Volume", "va-slider"),
  field("Gift wrap", "va-switch"),
  field("Card", "va-checkbox"),
].join("")}<va-button>Save</va-button>`;
const march = (date) => new Date(2025, 2, date, 9);
const held = {
  Delivery: march(10),
  Stay: { start: march(10), end: march(12) },
  Start: march(10),
  Guests: 2,
  Volume: 20,
  "Gift wrap": false,
  Card: true,
};
show({ "": { template, model: {}, held, day } }, (app) => app.use(createVuestic()));
