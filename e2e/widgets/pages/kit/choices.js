// The options that all pages of choices offer.

export const fruits = ["Apple", "Banana", "Cherry", "Grapefruit", "Grape", "Lemon", "Mango"];

const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const regions = letters.flatMap((first) => letters.map((second) => regionNames.of(first + second)));
/** More than 200, among them both American Samoa and Samoa. */
export const countries = [...new Set(regions.filter(Boolean))].sort();

export const labelled = (labels) => labels.map((label) => ({ label, value: label }));

const place = (label, ...children) => ({ label, value: label, key: label, ...(children.length > 0 && { children }) });
export const places = [
  place("Asia", place("Japan", place("Kyoto"), place("Tokyo"))),
  place("Europe", place("France", place("Lyon"), place("Paris")), place("Italy", place("Rome"))),
];

/** Answers a search a moment later, as a server does. */
export async function searchCountries(query) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  return query ? countries.filter((name) => name.toLowerCase().includes(query.toLowerCase())).slice(0, 10) : [];
}

/** Adds the native select of this page's example, for a library to enhance. */
export function nativeSelect() {
  const long = window.example === "long";
  const app = document.getElementById("app");
  app.insertAdjacentHTML(
    "beforeend",
    `<label for="field">${long ? "Country" : "Fruit"}</label> <select id="field" style="width: 300px"></select>
    <p><button>Save</button></p>`,
  );
  const select = app.querySelector("select");
  select.multiple = ["multiple", "tags"].includes(window.example);
  for (const [i, label] of (long ? countries : fruits).entries()) {
    select.add(new Option(label, `k${i}`, label === "Banana", label === "Banana"));
  }
  window.state = () => {
    const chosen = [...select.selectedOptions].map((option) => option.text).sort();
    return select.multiple ? chosen : chosen[0];
  };
  return select;
}

/** What the fields of a form of choices hold at first, by their labels. */
export const heldAtFirst = () => ({
  Fruit: "Banana",
  Snack: "Banana",
  Markets: ["Peru", "Chad"],
  Sources: ["Peru", "Chad"],
  Tags: ["red", "blue"],
  Country: null,
  Origin: null,
  Place: null,
  Branch: null,
  Size: "Small",
  Speed: "Slow",
  Export: null,
  Tab: "Details",
});
export const sizes = ["Small", "Medium", "Large"];
export const speeds = ["Slow", "Normal", "Fast"];
export const formats = ["CSV", "PDF"];
export const tabs = ["Details", "History", "Notes"];
export const colours = ["red", "blue", "green"];
