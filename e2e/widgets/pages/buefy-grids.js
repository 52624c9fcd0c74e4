import "buefy/dist/css/buefy.min.css";
import Buefy from "buefy";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const data = { rows: stock() };
const column = ([field, label]) =>
  `<b-table-column field="${field}" label="${label}" sortable v-slot="{ row }">{{ row.${field} }}</b-table-column>`;
const table = (more) => `<b-table :data="rows" ${more}>${columns.map(column).join("")}</b-table>`;
show(
  {
    sort: { template: table(""), ...data },
    tick: { template: table(`checkable @check="model = $event.map((row) => row.name)"`), ...data },
  },
  (app) => app.use(Buefy),
);
if (window.example === "sort") window.state = namesShown;
