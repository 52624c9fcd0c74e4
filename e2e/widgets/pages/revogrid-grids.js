import { defineCustomElement } from "@revolist/revogrid/standalone/revo-grid.js";
import { columns, namesShown, stock } from "./kit/stock.js";

defineCustomElement();
const grid = document.createElement("revo-grid");
grid.style.height = "300px";
grid.columns = columns.map(([prop, name]) => ({ prop, name, sortable: true, size: 150 }));
grid.source = stock();
window.ready = new Promise((resolve) => grid.addEventListener("aftergridrender", resolve));
document.getElementById("app").append(grid);
window.state = window.example === "sort" ? namesShown : async () => (await grid.getSource()).map((row) => row.town);
