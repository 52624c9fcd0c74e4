// Runs in an isolated world of each document, and reports what a person does there.

import { rowOf } from "./boxes.js";
import { controls, focused, isDate, isField, nameOf, numbered, placeOf, targetOf } from "./elements.js";
import { listeners, on, onAny, report } from "./events.js";
import {
  describeField,
  enter,
  followKeypad,
  isMasked,
  reportPaste,
  reportTyping,
  reportValue,
  turnTo,
  watch,
} from "./typing.js";

const permissions = ["geolocation", "notifications", "camera", "microphone", "clipboard-read"];

/** @param {Element} element @param {MouseEvent} event */
function shapeAt(element, { clientX, clientY }) {
  const shape = getComputedStyle(element).cursor.split(",").at(-1)?.trim();
  if (shape !== "auto") return shape;
  if (isField(element) || /** @type {HTMLElement} */ (element).isContentEditable) return "text";
  const text = document.caretRangeFromPoint(clientX, clientY)?.startContainer;
  if (!(text instanceof Text)) return "default";
  const range = new Range();
  range.selectNode(text);
  const within = (/** @type {DOMRect} */ box) =>
    box.left <= clientX && clientX <= box.right && box.top <= clientY && clientY <= box.bottom;
  return [...range.getClientRects()].some(within) ? "text" : "default";
}

/** @type {string | undefined} */
let lastShape;
on("mouseover", () => {
  lastShape = undefined;
});
on("mousemove", (event) => {
  const shape = shapeAt(targetOf(event), event);
  if (shape !== lastShape) report("cursor", { text: shape });
  lastShape = shape;
});

/** @type {Map<number, (answer: number | string) => void>} */
const waiting = new Map();
let lastId = 0;

/** @param {Element} field */
function announceChange(field) {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** A select's own list is a window that no frame shows. @param {Event} event */
function openList(event) {
  const select = targetOf(event);
  if (!(select instanceof HTMLSelectElement) || select.multiple || select.size > 1 || select.disabled) return;
  if (event.defaultPrevented || getComputedStyle(select).appearance === "base-select") return;
  event.preventDefault();
  select.focus();
  waiting.set(++lastId, (answer) => {
    const index = Number(answer);
    if (index === select.selectedIndex || !select.options[index] || select.options[index].matches(":disabled")) return;
    select.selectedIndex = index;
    reportValue(select);
    announceChange(select);
  });
  const options = [...select.options]
    .filter((option) => getComputedStyle(option).display !== "none")
    .map((option) => {
      const { label, index, selected } = option;
      return {
        label,
        index,
        selected,
        disabled: option.matches(":disabled"),
        group: option.closest("optgroup")?.label,
      };
    });
  report("list", { id: lastId, label: nameOf(select), options, place: placeOf(select), field: describeField(select) });
}
on("mousedown", (event) => event.button === 0 && openList(event));
onAny("porthole-picker", (event) => navigator.userActivation.isActive && openList(event));

on("focusin", (event) => {
  const field = targetOf(event);
  if (isField(field)) isMasked(field);
  report("focus");
});
on("keydown", (event) => {
  report("focus");
  const field = targetOf(event);
  if (event.key === "Enter" && field instanceof HTMLInputElement && isField(field)) {
    turnTo();
    report("entered", { label: nameOf(field), place: placeOf(field) });
  }
  if (event.key === "Enter") report("left");
  if (event.key === " " || event.key === "F4" || (event.altKey && /^Arrow(Up|Down)$/.test(event.key))) openList(event);
});

on("click", (event) => {
  const control = event.composedPath().find((node) => node instanceof Element && node.matches(controls));
  const element = /** @type {Element} */ (control ?? targetOf(event));
  report("focus");
  const takesText = isField(focused()) || /** @type {HTMLElement | null} */ (focused())?.isContentEditable;
  if (takesText && !isDate(focused())) report("editing");
  // A click into a field or on a label only leads to the step that counts.
  if (isField(element) || element.matches("select,label,input[type=color]")) return;
  if (followKeypad(element)) return;
  const implied =
    event.detail === 0 && /** @type {HTMLButtonElement} */ (element).type === "submit" && isField(focused());
  const label = control ? nameOf(element) : element.localName;
  const checked = element.matches("input:is([type=checkbox],[type=radio])") ? element.matches(":checked") : null;
  report("step", { text: "click", label, place: placeOf(element), implied, checked });
});

/** @param {unknown} node @returns {node is HTMLInputElement} */
const isColour = (node) => node instanceof HTMLInputElement && node.type === "color";

/** @param {HTMLInputElement} field @param {string} value */
function setValue(field, value) {
  if (field.value === value) return;
  field.value = value;
  reportTyping(field);
  announceChange(field);
}

/** A field's own picker is a window that no frame shows. @param {HTMLInputElement} field */
function openPicker(field) {
  if (field.readOnly || field.disabled) return;
  waiting.set(++lastId, (value) => setValue(field, String(value)));
  const { type, value, min, max, step } = field;
  report("pick", { id: lastId, label: nameOf(field), picker: { type, value, min, max, step } });
}

/** @param {Event} event */
function replacePicker(event) {
  const field = targetOf(event);
  if (event.defaultPrevented || !(isDate(field) || isColour(field))) return;
  const tapped = event instanceof PointerEvent && event.pointerType === "touch";
  if (event.type === "porthole-picker" || (event.type === "click" && (tapped || isColour(field)))) {
    event.preventDefault();
    openPicker(field);
    return;
  }
  // Which clicks and keys open it is the browser's to say. It closes when its field loses the focus.
  setTimeout(() => {
    if (!isDate(field) || !CSS.supports("selector(:open)") || !field.matches(":open")) return;
    field.blur();
    field.focus();
    openPicker(field);
  });
}
// A page's own button may open a picker too, by a click on a hidden field or by showPicker.
for (const type of ["click", "keydown", "porthole-picker"])
  onAny(type, (event) => navigator.userActivation.isActive && replacePicker(event));

// These fields say that they have changed with a plain Event.
on("input", (event) => {
  const field = targetOf(event);
  if (isDate(field) && !(event instanceof InputEvent)) reportTyping(field);
  if (!(field instanceof HTMLSelectElement)) return;
  const options = [...field.selectedOptions].map(({ label, index }) => ({ label, index }));
  report("chosen", {
    label: nameOf(field),
    place: placeOf(field),
    options,
    implied: !turnTo(field),
    field: describeField(field),
  });
  reportValue(field);
});

/** The box that was last typed into. @type {HTMLInputElement | undefined} */
let lastBox;
const boxesOfFocus = () => rowOf(focused())?.inputs ?? [];
const takesKeys = () => isDate(focused()) || boxesOfFocus().length > 0;

/** The keys that enter a text, or null where it can go in whole. @param {string} text */
function keysFor(text) {
  const maxKeys = 40;
  const field = focused();
  lastBox = boxesOfFocus().find((box) => box === field);
  if (lastBox) {
    const room = boxesOfFocus().reduce((sum, box) => sum + Math.max(1, box.maxLength), 0);
    // A message may have more in it than the code.
    const code = text.match(/\d+/g)?.find((digits) => digits.length === room);
    return code ?? (text.length > 1 ? text.replace(/[\s-]/g, "") : text).slice(0, room);
  }
  if (!isDate(field)) return null;
  // The order in which the parts are typed goes by the locale, but the field's own notation is one everywhere.
  const { value } = Object.assign(document.createElement("input"), { type: field.type, value: text.trim() });
  if (value && !field.readOnly) setValue(field, value);
  return value ? "" : text.slice(0, maxKeys);
}

/** Gives the page time to move the focus on, does that if it has not, and says whether more keys are wanted. */
async function advance() {
  const pause = 50;
  if (lastBox) await new Promise((resolve) => setTimeout(resolve, pause));
  const boxes = boxesOfFocus();
  const isFull = lastBox?.value.length === lastBox?.maxLength;
  if (lastBox && isFull && lastBox === focused()) boxes[boxes.indexOf(lastBox) + 1]?.focus();
  lastBox = boxes.find((box) => box === focused());
  return takesKeys();
}

let lastSelection = "";
function reportSelection() {
  const field = focused();
  const text = isField(field) && isMasked(field) ? "" : String(getSelection() ?? "");
  if (text !== lastSelection) report("selection", { text });
  lastSelection = text;
}
onAny("selectionchange", reportSelection);
on("select", reportSelection);
/** @param {Event} event */
function reportCopy(event) {
  reportSelection();
  const { clipboardData } = /** @type {ClipboardEvent} */ (event);
  const text = event.defaultPrevented ? clipboardData?.getData("text/plain") : lastSelection;
  if (event.isTrusted && text) report("copied", { text });
}
// Last of all, to see what the page's own listeners put there.
for (const type of ["copy", "cut"]) onAny(type, reportCopy, false);

onAny("porthole-request", (event) => {
  const { id, name, text } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  if (name === "copy" && navigator.userActivation.isActive) report("copied", { text: String(text) });
  if (!permissions.includes(name)) return;
  waiting.set(++lastId, () => dispatchEvent(new CustomEvent("porthole-reply", { detail: id })));
  event.preventDefault();
  report("permission", { id: lastId, text: name, origin: location.origin });
});

// It runs once more for a window that it has run in, if another debugger attaches.
if (!Object.hasOwn(globalThis, "porthole"))
  globalThis.porthole = {
    listen() {
      for (const listener of listeners) {
        removeEventListener(...listener);
        addEventListener(...listener);
      }
    },
    takesKeys,
    keysFor,
    advance,
    showFocus: () => isField(focused()) && focused()?.scrollIntoView({ block: "nearest" }),
    reply(id, answer) {
      waiting.get(id)?.(answer);
      waiting.delete(id);
    },
    element: (number) => numbered[number - 1],
    enter,
    paste(text) {
      const target = focused();
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
      if (target && isField(target)) watch(target);
      const handled = target?.dispatchEvent(event) === false;
      if (handled) reportPaste(target, text);
      return handled;
    },
  };
porthole.listen();
