import "tui-grid/dist/tui-grid.css";
import Grid from "tui-grid";
import { columns, stock } from "./kit/stock.js";

const grid = new Grid({
  el: document.getElementById("app"),
  usageStatistics: false,
  data: stock(),
  rowHeaders: ["checkbox"],
  columns: columns.map(([name, header]) => ({
    name,
    header,
    sortable: true,
    editor: name === "town" ? "text" : undefined,
  })),
});
window.state = {
  sort: () => grid.getData().map((row) => row.name),
  tick: () => grid.getCheckedRows().map((row) => row.name),
  edit: () => grid.getData().map((row) => row.town),
}[window.example];
