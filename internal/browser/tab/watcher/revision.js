import { add } from "./builtins.js";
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
    const fields = /** @type {NodeListOf<any>} */ (roots[i].querySelectorAll("input,textarea,option"));
    for (let k = 0; k < fields.length; k++) {
      add(states, fields[k].value);
      add(states, fields[k].checked ?? fields[k].selected);
    }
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
  const mark = `${changes.mutations + otherChanges} ${scrollX} ${scrollY} ${document.documentElement?.scrollHeight}`;
  return { __proto__: null, mark, shadowRoots: roots.length - 1 };
};
