import {
  add,
  DOCUMENT,
  ELEMENT,
  INPUT,
  lengthOf,
  NativeHTMLElement,
  OPTION,
  queryShadow,
  TEXTAREA,
  WINDOW,
} from "./builtins.js";
import { changes, flush, observeDocument, trees } from "./changes.js";

// What a script sets in a field is no mutation, and may need no layout.
/** @type {unknown[]} */
let fieldStates = [];
let otherChanges = 0;

/** @type {(roots: (Document | ShadowRoot)[]) => void} */
const compareFields = (roots) => {
  /** @type {unknown[]} */
  const states = [];
  for (let i = 0; i < roots.length; i++) {
    /** @type {(selector: string, stateOf: (field: Element) => unknown) => void} */
    const read = (selector, stateOf) => {
      const fields = (i === 0 ? DOCUMENT.querySelectorAll : queryShadow)(roots[i], selector);
      for (let k = 0; k < lengthOf(fields); k++)
        if (fields[k] instanceof NativeHTMLElement) add(states, stateOf(fields[k]));
    };
    read("input", INPUT.value);
    read("input", INPUT.checked);
    read("textarea", TEXTAREA.value);
    read("option", OPTION.selected);
  }
  let same = states.length === fieldStates.length;
  for (let i = 0; same && i < states.length; i++) same = states[i] === fieldStates[i];
  if (!same) otherChanges++;
  fieldStates = states;
};

addEventListener("scroll", () => otherChanges++, true);

// Gives a mark that differs from the last if the document has changed. It does any layout that is due, for the browser to count.
export const revision = () => {
  flush(false);
  observeDocument();
  const roots = trees();
  compareFields(roots);
  const root = DOCUMENT.documentElement(document);
  const mark = `${changes.mutations + otherChanges} ${WINDOW.scrollX(window)} ${WINDOW.scrollY(window)} ${root && ELEMENT.scrollHeight(root)}`;
  return { __proto__: null, mark, shadowRoots: roots.length - 1 };
};
