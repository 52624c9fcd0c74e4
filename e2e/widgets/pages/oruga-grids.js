import "@oruga-ui/theme-oruga/style.css";
import { createOruga, OrugaComponentPlugins } from "@oruga-ui/oruga-next";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const data = { rows: stock(), fields: columns.map(([field, label]) => ({ field, label, sortable: true })) };
const table = (more) => `<o-table :data="rows" :columns="fields" ${more} />`;
show(
  {
    sort: { template: table(""), ...data },
    tick: { template: table(`checkable @check="model = $event.map((row) => row.name)"`), ...data },
    page: { template: table(`paginated :per-page="2" v-model:current-page="model"`), model: 1, ...data },
  },
  (app) => app.use(createOruga({}, OrugaComponentPlugins)),
);
if (window.example === "sort") window.state = namesShown;
