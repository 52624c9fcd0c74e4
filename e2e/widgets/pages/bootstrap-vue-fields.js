import "bootstrap/dist/css/bootstrap.css";
import "bootstrap-vue-next/dist/bootstrap-vue-next.css";
import { BButton, BFormCheckbox, BFormGroup, BFormInput, BFormSpinbutton } from "bootstrap-vue-next";
import { register, show } from "./kit/vue.js";

const field = (label, widget, stored = "Number($event)") =>
  `<b-form-group label="${label}" label-for="${label}"><${widget} id="${label}" :model-value="model.${label} ?? first.${label}" @update:model-value="model.${label} = ${stored}" /></b-form-group>`;
const template = `${[
  field("Start", `b-form-input type="time"`, "$event"),
  field("Guests", "b-form-spinbutton"),
  field("Volume", `b-form-input type="range"`),
].join("")}<b-form-checkbox switch v-model="model['Gift wrap']">Gift wrap</b-form-checkbox><b-button>Save</b-button>`;
show({ "": { template, model: {}, first: { Start: "09:00", Guests: 2, Volume: 20 } } }, (app) =>
  register(app, { BButton, BFormCheckbox, BFormGroup, BFormInput, BFormSpinbutton }),
);
