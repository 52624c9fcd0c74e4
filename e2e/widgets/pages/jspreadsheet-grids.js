import "jspreadsheet-ce/dist/jspreadsheet.css";
import "jsuites/dist/jsuites.css";
import jspreadsheet from "jspreadsheet-ce";
import { columns, stock } from "./kit/stock.js";

const data = stock().map(({ name, town, qty }) => [name, town, qty, false]);
const fields = [...columns.map(([, title]) => ({ title, width: 120 })), { title: "Sold", type: "checkbox", width: 80 }];
window.ready = new Promise((onload) => {
  const sheets = jspreadsheet(app, { worksheets: [{ data, columns: fields, allowManualInsertRow: false }], onload });
  window.state = () => sheets[0].getColumnData({ edit: 1, tick: 3 }[example]);
});
