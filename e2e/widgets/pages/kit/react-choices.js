import { createElement, Fragment, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { heldAtFirst } from "./choices.js";
import { changesOf } from "./markup.js";

/** Renders a form of choices. `draw` is given what the fields hold, and a function that returns a field's setter. */
export function showChoices(draw, provider = Fragment) {
  let latest;
  function Form() {
    const [held, setHeld] = useState(heldAtFirst);
    latest = held;
    return draw(held, (label) => (value) => setHeld((all) => ({ ...all, [label]: value })));
  }
  flushSync(() =>
    createRoot(document.getElementById("app")).render(createElement(provider, null, createElement(Form))),
  );
  changesOf(() => latest);
}
