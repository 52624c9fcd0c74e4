import Muuri from "muuri";
import { cardStyle, songs } from "./kit/stock.js";

const item = (name) => `<div style="position: absolute; width: 100%"><div style="${cardStyle}">${name}</div></div>`;
app.innerHTML = `<h2>Songs</h2><div id="list" style="position: relative; width: 300px">${songs().map(item).join("")}</div>`;
const grid = new Muuri(list, { dragEnabled: true });
window.state = () => grid.getItems().map((item) => item.getElement().textContent);
