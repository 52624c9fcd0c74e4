import "vxe-table/lib/style.css";
import VxeTable from "vxe-table";
import { columns, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const rows = stock();
const fields = columns.map(
  ([field, title]) => `<vxe-column field="${field}" title="${title}" sortable :edit-render="{ name: 'input' }" />`,
);
const template = `<vxe-table :data="rows" :mouse-config="{ selected: true }" :keyboard-config="{ isEnter: true, isEdit: true }" :edit-config="{ trigger: 'dblclick', mode: 'cell' }" @checkbox-change="model = $event.records.map((row) => row.name)">
  <vxe-column type="checkbox" width="60" />${fields.join("")}</vxe-table>`;
show({ tick: { template, rows }, edit: { template, rows } }, (app) => app.use(VxeTable));
window.ready = new Promise((resolve) => setTimeout(resolve, 300)); // It draws its rows after some timers.
if (window.example === "edit") window.state = () => rows.map((row) => row.town);
