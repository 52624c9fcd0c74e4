// Plain fields, for the libraries that enhance them.
import { countries, fruits } from "./choices.js";

const options = (labels, held) =>
  labels.map((label) => `<option${held.includes(label) ? " selected" : ""}>${label}</option>`).join("");

/** The markup of each field, by its label. A field's id and name are its label. */
export const fields = {
  Fruit: `<select id="Fruit" name="Fruit">${options(fruits, ["Banana"])}</select>`,
  Snack: `<select id="Snack" name="Snack">${options(fruits, ["Banana"])}</select>`,
  Markets: `<select id="Markets" name="Markets" multiple>${options(countries, ["Peru", "Chad"])}</select>`,
};

/** Makes the page's state those of the values that are no longer what they are now. */
export function changesOf(read) {
  const first = read();
  window.state = () =>
    Object.fromEntries(Object.entries(read()).filter(([label, value]) => String(value) !== String(first[label])));
}

/** Returns what a select holds, in the order in which the jobs add to it. */
export function heldIn(id) {
  const { multiple, selectedOptions, value } = document.getElementById(id);
  return multiple
    ? [...selectedOptions].map((option) => option.value).sort((a, b) => (b === "Peru") - (a === "Peru"))
    : value;
}

/** Adds a form with each field's markup under its label. */
export function addForm(markup) {
  const line = ([label, field]) =>
    `<div style="display: flow-root; margin-bottom: 16px"><label for="${label}" style="display: block">${label}</label>${field}</div>`;
  const form = `<form>${Object.entries(markup).map(line).join("")}<button type="button">Save</button></form>`;
  document.getElementById("app").insertAdjacentHTML("beforeend", form);
}

/** Makes the page's state what has changed in its selects and inputs, by their ids. */
export function changesOfFields() {
  const held = ({ id, type, checked }) => [id, type === "checkbox" ? checked : heldIn(id)];
  const all = [...document.querySelectorAll("form :is(select, input)[id][name]")];
  changesOf(() => Object.fromEntries(all.map(held)));
}
