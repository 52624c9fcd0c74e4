import { createElement, useState } from "react";

const changed = {};
window.state = changed;

/** Holds one field's value, and records it under the field's label, as `stored` gives it, once it has changed. */
export function Held({ label, initial, stored = (value) => value, draw }) {
  const [value, setValue] = useState(initial);
  const set = (next) => {
    changed[label] = stored(next);
    setValue(next);
  };
  return createElement("div", { style: { marginBottom: 16 } }, draw(value, set, label));
}

export const held = (label, initial, draw, stored) => createElement(Held, { label, initial, draw, stored });
export const day = (date) => date?.toLocaleDateString("sv");
