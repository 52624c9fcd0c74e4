import {
  add,
  DOCUMENT,
  ELEMENT,
  INPUT,
  lengthOf,
  NativeHTMLElement,
  now,
  OPTION,
  queryShadow,
  TEXTAREA,
  WINDOW,
} from "./builtins.js";
import { changes, flush, observeDocument, trees } from "./changes.js";
import { tickers } from "./tickers.js";

// What a script sets in a field is no mutation, and may need no layout.
/** @type {unknown[]} */
let fieldStates = [];
let otherChanges = 0;

/** @type {(roots: (Document | ShadowRoot)[], selector: string, visit: (field: Element) => void) => void} */
const eachField = (roots, selector, visit) => {
  for (let i = 0; i < roots.length; i++) {
    const fields = (i === 0 ? DOCUMENT.querySelectorAll : queryShadow)(roots[i], selector);
    for (let k = 0; k < lengthOf(fields); k++) if (fields[k] instanceof NativeHTMLElement) visit(fields[k]);
  }
};

// A snapshot does not say which checkboxes show a dash.
export const indeterminateBoxes = () => {
  /** @type {Element[]} */
  const boxes = [];
  eachField(trees(), "input[type=checkbox]:indeterminate", (box) => add(boxes, box));
  return boxes.length > 0 ? boxes : undefined;
};

/** @type {(roots: (Document | ShadowRoot)[]) => void} */
const compareFields = (roots) => {
  /** @type {unknown[]} */
  const states = [];
  eachField(roots, "input", (input) => {
    add(states, INPUT.value(input));
    add(states, INPUT.checked(input));
    add(states, INPUT.indeterminate(input));
  });
  eachField(roots, "textarea", (area) => add(states, TEXTAREA.value(area)));
  eachField(roots, "option", (option) => add(states, OPTION.selected(option)));
  let same = states.length === fieldStates.length;
  for (let i = 0; same && i < states.length; i++) same = states[i] === fieldStates[i];
  if (!same) otherChanges++;
  fieldStates = states;
};

addEventListener("scroll", () => otherChanges++, true);

// Gives a mark that differs from the last if the document has changed. It does any layout that is due, for the browser to count.
export const revision = () => {
  flush();
  observeDocument();
  const roots = trees();
  compareFields(roots);
  const root = DOCUMENT.documentElement(document);
  const mark = `${changes.mutations + otherChanges} ${WINDOW.scrollX(window)} ${WINDOW.scrollY(window)} ${root && ELEMENT.scrollHeight(root)}`;
  return { __proto__: null, mark, shadowRoots: roots.length - 1, ticks: tickers(now()).length > 0 };
};
