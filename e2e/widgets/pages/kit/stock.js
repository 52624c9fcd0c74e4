/** The rows of every grid, in no order. */
export const stock = () => [
  { id: 1, name: "Bolt", town: "Leeds", qty: 30 },
  { id: 2, name: "Anchor", town: "Porto", qty: 5 },
  { id: 3, name: "Clamp", town: "Graz", qty: 12 },
];
export const columns = [
  ["name", "Name"],
  ["town", "Town"],
  ["qty", "Qty"],
];

/** The names in the order in which they are drawn, for a grid that keeps its order to itself. */
export function namesShown() {
  const top = (name) =>
    document.evaluate(`//*[text()[normalize-space()="${name}"]]`, document).iterateNext().getBoundingClientRect().top;
  return stock()
    .map((row) => row.name)
    .sort((a, b) => top(a) - top(b));
}

export const songs = () => ["Overture", "Ballad", "Nocturne", "Waltz", "Finale"];
export const board = () => ({ "To do": ["Apple", "Banana"], Doing: ["Cherry", "Grape"], Done: [] });

export const cardStyle = "padding: 10px; margin-bottom: 6px; border: 1px solid; background: white; list-style: none";
const items = (names) => names.map((name) => `<li style="${cardStyle}">${name}</li>`).join("");

/** Writes the example's lists as markup, and makes their order the state. */
export function writeLists() {
  const long = Array.from({ length: 40 }, (_, i) => `Track ${i + 1}`);
  const lists = { board: board(), long: { Songs: long } }[window.example] ?? { Songs: songs() };
  const column = ([title, names]) =>
    `<section style="flex: 1"><h2>${title}</h2><ul style="min-height: 140px; padding: 6px; background: #eee">${items(names)}</ul></section>`;
  document.getElementById("app").innerHTML =
    `<div style="display: flex; gap: 20px">${Object.entries(lists).map(column).join("")}</div>`;
  const elements = [...document.querySelectorAll("ul")];
  const order = () => elements.map((list) => [...list.children].map((item) => item.textContent));
  window.state = () => (window.example === "long" ? order()[0].indexOf("Track 2") : order().join(" | "));
  return elements;
}
