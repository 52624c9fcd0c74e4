import "vuetify/dist/vuetify.css";
import { createVuetify } from "vuetify";
import { VApp, VDataTable } from "vuetify/components";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const table = {
  template: `<v-app><v-data-table v-model="model" :headers="headers" :items="rows" item-value="name" show-select /></v-app>`,
  headers: columns.map(([key, title]) => ({ key, title })),
  rows: stock(),
  model: [],
};
const icons = { defaultSet: "mdi", aliases, sets: { mdi } };
show({ sort: table, tick: table }, (app) => app.use(createVuetify({ components: { VApp, VDataTable }, icons })));
if (window.example === "sort") window.state = namesShown;
