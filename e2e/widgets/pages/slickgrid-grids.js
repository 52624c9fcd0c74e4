import "slickgrid/dist/styles/css/slick-alpine-theme.css";
import { Editors, SlickCheckboxSelectColumn, SlickGrid, SlickRowSelectionModel } from "slickgrid";
import { columns, stock } from "./kit/stock.js";

document.getElementById("app").innerHTML =
  '<div id="box" class="slick-container" style="width: 600px; height: 240px"></div>';
const rows = stock();
const ticks = new SlickCheckboxSelectColumn();
const fields = columns.map(([id, name]) => ({
  id,
  field: id,
  name,
  width: 150,
  sortable: true,
  editor: id === "town" ? Editors.Text : undefined,
}));
const grid = new SlickGrid("#box", rows, [ticks.getColumnDefinition(), ...fields], {
  editable: true,
  autoEdit: false,
  enableColumnReorder: false,
});
grid.setSelectionModel(new SlickRowSelectionModel({ selectActiveRow: false }));
grid.registerPlugin(ticks);
grid.onSort.subscribe((_, { sortCol: { field }, sortAsc }) => {
  rows.sort((a, b) => (a[field] > b[field] === sortAsc ? 1 : -1));
  grid.invalidate();
});
window.state = {
  sort: () => rows.map((row) => row.name),
  tick: () => grid.getSelectedRows().map((i) => rows[i].name),
  edit: () => rows.map((row) => row.town),
}[window.example];
