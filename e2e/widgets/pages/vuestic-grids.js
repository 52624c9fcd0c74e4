import "vuestic-ui/css";
import { createVuestic } from "vuestic-ui";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const data = { rows: stock(), fields: columns.map(([key, label]) => ({ key, label, sortable: true })) };
const table = (more) => `<va-data-table :items="rows" :columns="fields" ${more} />`;
show(
  {
    sort: { template: table(""), ...data },
    tick: { template: table(`selectable items-track-by="name" v-model="model"`), model: [], ...data },
  },
  (app) => app.use(createVuestic()),
);
if (window.example === "sort") window.state = namesShown;
