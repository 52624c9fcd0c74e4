import "@materializecss/materialize/dist/css/materialize.min.css";
import { Autocomplete, Datepicker, Dropdown, FormSelect } from "@materializecss/materialize";
import { countries } from "./kit/choices.js";
import { day } from "./kit/form.js";
import { changesOf, fields, heldIn } from "./kit/markup.js";

const input = (id, more = "") => `<input id="${id}" type="text" placeholder=" " ${more}>`;
const all = { ...fields, Origin: input("Origin"), Price: input("Price", 'value="5"'), Delivery: input("Delivery") };
document.getElementById("app").innerHTML = `
  ${Object.entries(all)
    .map(([label, field]) => `<div class="input-field">${field}<label for="${label}">${label}</label></div>`)
    .join("")}
  <div class="switch"><label>Gift wrap <input id="wrap" type="checkbox"><span class="lever"></span></label></div>
  <a id="Export" class="btn" href="#" data-target="formats">Export</a>
  <ul id="formats" class="dropdown-content"><li><a href="#!">CSV</a></li><li><a href="#!">PDF</a></li></ul>`;

const byId = (id) => document.getElementById(id);
const picked = {};
FormSelect.init(document.querySelectorAll("select"));
Autocomplete.init(byId("Origin"), {
  data: countries.map((id) => ({ id })),
  onAutocomplete: ([entry]) => (picked.Origin = entry?.id),
});
const delivery = Datepicker.init(byId("Delivery"), { defaultDate: new Date(2025, 2, 10), setDefaultDate: true });
Dropdown.init(byId("Export"));
byId("formats").addEventListener("click", (event) => (picked.Export = event.target.textContent));
changesOf(() => ({
  ...picked,
  ...Object.fromEntries(Object.keys(fields).map((id) => [id, heldIn(id)])),
  Price: Number(byId("Price").value),
  Delivery: day(delivery.date),
  "Gift wrap": byId("wrap").checked,
}));
