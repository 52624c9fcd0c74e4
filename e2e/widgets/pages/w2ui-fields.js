import "w2ui/w2ui-2.0.css";
import { w2form } from "w2ui/w2ui-2.0.es6.js";
import { changesOf } from "./kit/markup.js";

const types = { Delivery: "date", Start: "time", Price: "money", "Gift wrap": "toggle" };
const form = new w2form({
  box: "#app",
  name: "order",
  focus: -1,
  fields: Object.entries(types).map(([label, type]) => ({ field: label.replace(" ", ""), type, html: { label } })),
  record: { Delivery: "3/10/2025", Start: "9:00 am", Price: 5, Giftwrap: false },
  actions: { Save() {} },
});
const { record } = form;
changesOf(() => ({
  Delivery: new Date(record.Delivery).toLocaleDateString("sv"),
  Start: new Date(`1/1/2025 ${record.Start}`).toTimeString().slice(0, 5),
  Price: record.Price,
  "Gift wrap": Boolean(record.Giftwrap),
}));
