import "vuetify/dist/vuetify.min.css";
import { createVuetify } from "vuetify";
import { VSlider, VSwitch, VTextField } from "vuetify/components";
import { show } from "./kit/vue.js";

show(
  {
    text: { template: '<v-text-field v-model="model" label="Note" />' },
    slider: { template: '<v-slider v-model="model" label="Volume" :step="5" />', model: 20 },
    switch: { template: '<v-switch v-model="model" label="Gift wrap" />', model: false },
  },
  (app) => app.use(createVuetify({ components: { VSlider, VSwitch, VTextField } })),
);
