import "w2ui/w2ui-2.0.min.css";
import { w2grid } from "w2ui/w2ui-2.0.es6.js";
import { columns, namesShown, stock } from "./kit/stock.js";

document.getElementById("app").style.height = "300px";
const grid = new w2grid({
  name: "stock",
  box: "#app",
  recid: "id",
  show: { selectColumn: true },
  columns: columns.map(([field, text]) => ({
    field,
    text,
    size: "150px",
    sortable: true,
    editable: field === "town" ? { type: "text" } : undefined,
  })),
  records: stock(),
});
window.state = {
  sort: namesShown,
  tick: () => grid.getSelection().map((id) => grid.get(id).name),
  edit: () => grid.records.map((row) => row.w2ui?.changes?.town ?? row.town),
}[window.example];
