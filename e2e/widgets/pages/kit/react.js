import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

/** Renders the component that the address names. */
export function show(examples) {
  flushSync(() => createRoot(document.getElementById("app")).render(createElement(examples[window.example])));
}

/** Is useState for the value that a job is judged by. */
export function useModel(initial) {
  const [value, setValue] = useState(initial);
  window.state = value;
  return [value, setValue];
}
