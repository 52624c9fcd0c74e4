import "w2ui/w2ui-2.0.min.css";
import { w2field } from "w2ui/w2ui-2.0.es6.js";
import { countries, fruits } from "./kit/choices.js";
import { addForm, changesOf } from "./kit/markup.js";

const items = (names) => names.map((text) => ({ id: text, text }));
addForm({ Snack: '<input id="Snack">', Markets: '<input id="Markets" style="width: 400px">' });
const snack = new w2field("list", {
  el: document.getElementById("Snack"),
  items: items(fruits),
  selected: items(["Banana"])[0],
});
const markets = new w2field("enum", {
  el: document.getElementById("Markets"),
  items: items(countries),
  selected: items(["Peru", "Chad"]),
  openOnFocus: true,
});
changesOf(() => ({ Snack: snack.get()?.text, Markets: markets.get().map((item) => item.text) }));
