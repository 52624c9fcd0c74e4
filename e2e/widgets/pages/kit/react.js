import { createElement, Fragment, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

/** Renders the component that the address names, inside the library's provider if it needs one. */
export function show(examples, provider = Fragment) {
  const page = createElement(provider, null, createElement(examples[window.example]));
  flushSync(() => createRoot(document.getElementById("app")).render(page));
}

/** Is useState for the value that a job is judged by. */
export function useModel(initial) {
  const [value, setValue] = useState(initial);
  window.state = value;
  return [value, setValue];
}
