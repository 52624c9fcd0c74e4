import "buefy/dist/css/buefy.min.css";
import Buefy from "buefy";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const data = { rows: stock(), fields: columns.map(([field, label]) => ({ field, label, sortable: true })) };
const table = (more) => `<b-table :data="rows" :columns="fields" ${more} />`;
show(
  {
    sort: { template: table(""), ...data },
    tick: { template: table(`checkable @check="model = $event.map((row) => row.name)"`), ...data },
  },
  (app) => app.use(Buefy),
);
if (window.example === "sort") window.state = namesShown;
