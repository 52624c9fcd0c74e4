import "gridjs/dist/theme/mermaid.css";
import { Grid } from "gridjs";
import { columns, namesShown, stock } from "./kit/stock.js";

const grid = new Grid({
  columns: columns.map(([id, name]) => ({ id, name })),
  data: stock(),
  sort: true,
  search: true,
});
window.ready = new Promise((resolve) =>
  new MutationObserver(() => app.textContent.includes("Bolt") && resolve()).observe(app, {
    childList: true,
    subtree: true,
  }),
);
grid.render(app);
if (example === "sort") window.state = namesShown;
if (example === "cell") grid.on("cellClick", (_, cell) => (window.state = cell.data));
