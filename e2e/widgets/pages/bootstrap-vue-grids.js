import "bootstrap/dist/css/bootstrap.min.css";
import "bootstrap-vue-next/dist/bootstrap-vue-next.css";
import { BPagination, BTable } from "bootstrap-vue-next";
import { columns, namesShown, stock } from "./kit/stock.js";
import { register, show } from "./kit/vue.js";

const data = { rows: stock(), fields: columns.map(([key, label]) => ({ key, label, sortable: true })) };
show(
  {
    sort: { template: `<b-table :items="rows" :fields="fields" />`, ...data },
    page: {
      template: `<b-table :items="rows" :fields="fields" :per-page="2" :current-page="model" /><b-pagination v-model="model" :total-rows="3" :per-page="2" />`,
      model: 1,
      ...data,
    },
  },
  (app) => register(app, { BPagination, BTable }),
);
if (window.example === "sort") window.state = namesShown;
