// Stops a press that misses.

import { holds, obstacleAt, wentAstray } from "./hit.js";

/** @typedef {{done: Promise<string>, end: () => void}} Guard */

/** What lasts between calls. It lives in the isolated world, out of the page's sight. */
export const kept = /** @type {{cover?: Element | null, guard?: Guard, slid?: Element[]}} */ (
  /** @type {unknown} */ (globalThis)
);

const GUARD_MS = 30000;
const PRESSES = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];

function focusedField() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement ? focused : null;
}

/** @param {Event} event @param {Element} element */
const reaches = (event, element) => holds(element, /** @type {Node} */ (event.composedPath()[0]));

/** Says whether a button comes up over the element that it went down on. @param {Element} element @param {MouseEvent} event */
function release(element, event) {
  const at = { x: event.clientX, y: event.clientY };
  if (!element.isConnected) return "lost";
  if (wentAstray(element, event)) return "moved";
  if (reaches(event, element) || !obstacleAt(element, at, true)) return "ok";
  const boxes = [...element.getClientRects()];
  const isUnder = boxes.some((box) => at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom);
  return boxes.length === 0 || isUnder ? "lost" : "moved";
}

/** Judges the first press as it happens, and swallows it if it is not on what was meant. @param {Element} element @param {() => string} judge @param {boolean} watchField */
export function standGuard(element, judge, watchField) {
  kept.guard?.end();
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  let verdict = "unseen";
  // A suggestion is meant to change the field.
  const field = watchField && !element.closest("[role=option],[role=listbox],li") ? focusedField() : null;
  let typed = "";
  let left = false;
  const reworded = () => left && field?.isConnected && field.value !== typed;
  let pressed = { top: 0, blurred: false };
  const done = new Promise((resolve) => watching.signal.addEventListener("abort", () => resolve(verdict)));
  const end = () => watching.abort();
  /** @param {MouseEvent} event */
  const see = (event) => {
    if (!event.isTrusted) return;
    if (verdict === "unseen") {
      verdict = judge();
      if (verdict === "ok" && wentAstray(element, event)) verdict = "missed";
      pressed = { top: element.getBoundingClientRect().top, blurred: false };
    }
    // Leaving a field can show or hide its message, and move a button from under the pointer.
    const slipped = () =>
      pressed.blurred &&
      element.isConnected &&
      element.matches("button,a,input,label") &&
      element.getBoundingClientRect().top !== pressed.top &&
      obstacleAt(element, { x: event.clientX, y: event.clientY }, true);
    if (verdict === "ok" && event.type === "pointerup" && slipped()) verdict = "missed";
    if (verdict === "ok" && event.type === "pointerup" && reworded()) verdict = "reworded";
    if (verdict === "ok" && event.type === "pointerup") verdict = release(element, event);
    const isClick = event.type === "click" || event.type === "contextmenu";
    if (isClick && (verdict === "moved" || verdict === "lost") && reaches(event, element)) verdict = "ok";
    // A press that has arrived is let go of as usual, but its click is not for whatever took the element's place.
    if (verdict === "moved" ? isClick : verdict !== "ok" && verdict !== "lost") {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (isClick && verdict === "ok") end();
  };
  for (const type of PRESSES) addEventListener(type, /** @type {EventListener} */ (see), options);
  addEventListener(
    "focusout",
    (event) => {
      pressed.blurred ||= event.target instanceof Element && event.target.matches("input,textarea,select");
    },
    options,
  );
  // Listeners of the press itself have run by now, and those of the field's change and blur have not.
  const leave = () => {
    if (!left) typed = field?.value ?? "";
    left = true;
  };
  for (const type of ["change", "blur"]) field?.getRootNode().addEventListener(type, leave, options);
  setTimeout(end, GUARD_MS);
  kept.guard = { done, end };
}
