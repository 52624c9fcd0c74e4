import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const table = {
  template: `<el-table :data="rows" @selection-change="model = $event.map((row) => row.name)">
    <el-table-column type="selection" /><el-table-column prop="name" label="Name" /><el-table-column prop="qty" label="Qty" sortable />
  </el-table>`,
  rows: stock(),
};
const tree = {
  template: `<el-tree :data="nodes" draggable default-expand-all @node-drop="(a, b, where) => model = [a.label, where, b.label]" />`,
  nodes: [
    { label: "Inbox", children: [{ label: "Letter" }, { label: "Invoice" }] },
    { label: "Archive", children: [{ label: "Deed" }] },
  ],
};
show({ sort: table, tick: table, tree }, (app) => app.use(ElementPlus));
if (window.example === "sort") window.state = namesShown;
