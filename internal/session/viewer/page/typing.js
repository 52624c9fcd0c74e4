// Reports what a person types and where, so that the Go side can tell which of it is secret.

import { digitOf, hasSlots, isSmall, keypadOf, rowOf } from "./boxes.js";
import {
  allInputs,
  captionOf,
  closedRoots,
  focused,
  isField,
  labelOf,
  nameOf,
  numberOf,
  placeOf,
  rootOf,
  targetOf,
} from "./elements.js";
import { on, report } from "./events.js";

/** The field, list or keypad of the latest step. @type {Element | undefined} */
let current;

/** Notes where input goes, and says whether that begins a step. @param {Element} [element] */
export function turnTo(element) {
  const isNew = element !== current;
  current = element;
  return isNew;
}

/** @type {WeakSet<Element>} */
const masked = new WeakSet();
/** A "show" button may swap a field for another of its name or id. @type {Set<string>} */
const maskedNames = new Set();

/** Whether a field shows dots, or once did. @param {Element} field */
export function isMasked(field) {
  if (!isField(field)) return false;
  const dots = getComputedStyle(field).getPropertyValue("-webkit-text-security");
  const names = [field.name, field.id].filter(Boolean);
  if (field.type === "password" || (dots && dots !== "none")) {
    masked.add(field);
    for (const name of names) maskedNames.add(name);
  }
  return masked.has(field) || names.some((name) => maskedNames.has(name));
}
// Any button may be the one that shows a password which is yet to be typed.
on("pointerdown", () => allInputs().forEach(isMasked));
on(
  "keydown",
  (event) => [" ", "Enter"].includes(event.key) && !isField(targetOf(event)) && allInputs().forEach(isMasked),
);

/** @param {Element} element */
function textOf(element) {
  if (isField(element) || element instanceof HTMLSelectElement) return element.value;
  return element.textContent?.trim() ?? "";
}

/** @param {Element[]} row */
function isInLongForm(row) {
  const minOthers = 3;
  const holder = row[0].closest("form") ?? /** @type {ParentNode & Node} */ (row[0].getRootNode());
  const fields = [...holder.querySelectorAll("input,textarea")].filter((one) => isField(one) && one.checkVisibility());
  return fields.length - row.length >= minOthers && !fields.some((one) => one.matches("[type=password]"));
}

/** Describes an element, or its row, as the Go side's field. @param {Element} element */
export function describeField(element) {
  const row = rowOf(element);
  const elements = row?.inputs ?? [element];
  const [first] = elements;
  const isLabelled =
    /** @type {HTMLInputElement} */ (first).labels?.length || first.matches("[aria-label],[aria-labelledby]");
  const legend = row && first.closest("fieldset")?.querySelector("legend")?.textContent;
  // Pages give a code's field this type for its keyboard.
  const type = element.matches("[type=tel]") ? [] : ["type"];
  const attributes = ["name", "id", "autocomplete", "placeholder", ...type].map((name) => element.getAttribute(name));
  const field = {
    kind: row?.kind ?? (hasSlots(element) ? "slots" : isField(element) ? "" : "editor"),
    value: elements.map(textOf).join(""),
    parts: elements.map((one) => ({
      number: numberOf(one),
      id: one.id,
      name: one.getAttribute("name"),
      value: textOf(one),
      small: isSmall(one),
    })),
    masked: isMasked(element),
    label: [legend, labelOf(first), isLabelled ? "" : captionOf(first), element === first ? "" : labelOf(element)].join(
      " ",
    ),
    attributes: attributes.join(" "),
    language: (element.closest("[lang]") ?? document.documentElement).getAttribute("lang"),
    inLongForm: isInLongForm(elements),
  };
  if (!(element instanceof HTMLSelectElement)) return field;
  // Before a choice is made, the last option stands for the kind of them all.
  const option = element.value ? element.selectedOptions[0] : [...element.options].at(-1);
  return { ...field, kind: "select", value: option?.label.trim() ?? "" };
}

/** @param {Element} element @param {{kind?: string, value?: string}} [instead] */
export function reportValue(element, instead) {
  report("typed", { id: numberOf(element), field: { ...describeField(element), ...instead } });
}

/** @param {Element} field @param {string} [pasted] */
export function reportTyping(field, pasted) {
  /** An editor that holds more holds a document. */
  const maxEditorText = 200;
  if (turnTo(field)) report("step", { text: "type", label: nameOf(field), place: placeOf(field) });
  const isShortEditor = /** @type {HTMLElement} */ (field).isContentEditable && textOf(field).length <= maxEditorText;
  if (isField(field) || isShortEditor) reportValue(field, pasted ? { value: pasted } : {});
}

/** What is still to be reported of the last key, once the page has dealt with it. @type {(() => void) | undefined} */
let pending;
function reportPending() {
  const last = pending;
  pending = undefined;
  last?.();
}
/** @param {() => void} look */
function afterPage(look) {
  reportPending();
  pending = look;
  setTimeout(() => pending === look && reportPending());
}

/** A mask or a row of boxes may cancel a key and write the field itself, or rewrite it, which makes no input event. @param {Element} field */
export function watch(field) {
  const before = textOf(field);
  afterPage(() => {
    if (textOf(field) === before || !textOf(field)) return;
    if (field === current) reportValue(field);
    else reportTyping(field);
  });
}

/** In these, digits choose or set an ordinary value. */
const ownKeys = "select,[role=combobox],[role=listbox],[role=option],[role=spinbutton],[role=slider],[role=gridcell]";
/** The digits that were pressed in a row and went into no field. */
let loose = "";
/** @param {string} digits */
function reportLoose(digits) {
  loose = digits;
  report("typed", { field: { kind: "keys", value: loose } });
}

/** Reports a paste that the page took for itself. @param {Element} target @param {string} text */
export function reportPaste(target, text) {
  reportTyping(target, text);
  if (!isField(target) && /^[\d\s-]+$/.test(text)) reportLoose(text);
}

/** Follows a click if it is on a drawn keypad, and says whether it is. @param {Element} key */
export function followKeypad(key) {
  const keypad = keypadOf(key);
  if (turnTo(keypad) && keypad) report("step", { text: "click", label: "a keypad" });
  if (!keypad) {
    afterPage(() => (loose = ""));
    return false;
  }
  const digit = digitOf(key);
  const before = new Map(allInputs().map((input) => [input, input.value]));
  afterPage(() => {
    const filled = [...before.keys()].filter((input) => input.value !== before.get(input));
    for (const input of filled) reportValue(input, rowOf(input) ? {} : { kind: "keypad" });
    if (!filled.some((input) => input.checkVisibility() && !isMasked(input))) reportLoose(loose + digit);
  });
  return true;
}

/** @param {Event} event */
function watchKey(event) {
  const target = targetOf(event);
  const key = event instanceof KeyboardEvent ? event.key : "";
  reportPending();
  if (isField(target)) {
    if (key.length <= 1) watch(target);
    return;
  }
  const takesKeys = target.matches(ownKeys) || /** @type {HTMLElement} */ (target).isContentEditable;
  if (event.type !== "keydown" || takesKeys || key === "Shift") return;
  if (/^\d$/.test(key)) reportLoose(loose + key);
  else if (key === "Backspace" && loose) reportLoose(loose.slice(0, -1));
  else loose = "";
}
for (const type of /** @type {const} */ (["keydown", "keypress", "beforeinput"])) on(type, watchKey);
on("keyup", reportPending);

/** The elements whose closed root, if they have one, was asked for. @type {WeakSet<Element>} */
const asked = new WeakSet();
/** Where text went that only a closed root can show. @type {Element | undefined} */
let typedInto;

function askForRoot() {
  const host = focused();
  if (!host || asked.has(host) || rootOf(host) || host.matches("input,textarea,select,button,a,body")) return;
  asked.add(host);
  report("host", { id: numberOf(host) });
}
for (const type of /** @type {const} */ (["focusin", "keydown", "input"])) on(type, askForRoot);

/** Takes a closed shadow root, and catches up on what was typed there. @param {ShadowRoot} root */
export function enter(root) {
  closedRoots.set(root.host, root);
  askForRoot();
  allInputs(root).forEach(isMasked);
  if (typedInto !== root.host) return;
  typedInto = root.activeElement ?? undefined;
  for (const input of allInputs(root)) if (isField(input) && input.value !== input.defaultValue) reportValue(input);
}

on("input", (event) => {
  if (!(event instanceof InputEvent)) return;
  pending = undefined;
  typedInto = targetOf(event);
  if (!isField(typedInto)) loose = "";
  reportTyping(typedInto);
  if (isField(typedInto)) watch(typedInto);
});

function reportLeaving() {
  reportPending();
  report("left");
}
// The focus moves between the boxes of a row, and between the keys of a keypad, before a code is whole.
on("focusout", (event) => rowOf(targetOf(event)) || keypadOf(targetOf(event)) || reportLeaving());
on("submit", reportLeaving);
on("pagehide", reportLeaving);
