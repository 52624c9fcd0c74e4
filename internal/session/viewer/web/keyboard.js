// Keys, input methods and the clipboard. They all arrive in a text field that nobody sees.
import { byId, make, toast } from "./dom.js";
import { send } from "./link.js";

const [alt, control, meta, shift] = [1, 2, 4, 8];
const composing = 229;
// A phone's keyboard sends nothing for Backspace in an empty field.
const filler = " ";
const isApple = /Mac|iPhone|iPad/.test(navigator.platform);

const keys = /** @type {HTMLTextAreaElement} */ (byId("keys"));
let selection = "";

export const focusPage = () => keys.focus({ preventScroll: true });

/** The modifiers as the protocol counts them. Command stands for Control. @param {KeyboardEvent | MouseEvent} event */
export function heldIn(event) {
  const command = isApple ? control : meta;
  return (
    (event.altKey ? alt : 0) |
    (event.ctrlKey ? control : 0) |
    (event.metaKey ? command : 0) |
    (event.shiftKey ? shift : 0)
  );
}

/** @param {string} kind @param {KeyboardEvent} event */
function sendKey(kind, event) {
  const isCharacter = [...event.key].length === 1;
  let held = heldIn(event);
  // AltGr and Option choose a character; they are no shortcut.
  if (isCharacter && (event.getModifierState("AltGraph") || (isApple && event.altKey))) held &= shift;
  const text = isCharacter ? event.key : event.key === "Enter" ? "\r" : "";
  send(kind, { held, key: { name: event.key, code: event.code, keyCode: event.keyCode, text } });
}

/** @param {string} name @param {number} keyCode */
function press(name, keyCode, text = "") {
  for (const kind of ["keyDown", "keyUp"]) send(kind, { key: { name, code: name, keyCode, text } });
}

function refill() {
  keys.value = filler;
  keys.setSelectionRange(filler.length, filler.length);
}

/** @param {KeyboardEvent} event */
const isForInputMethod = (event) =>
  event.isComposing || event.keyCode === composing || event.key === "Dead" || event.key === "Unidentified";

/** @param {KeyboardEvent} event */
function clipboardAction(event) {
  if (event.key === "Insert") return event.shiftKey ? "paste" : event.ctrlKey && "copy";
  if (!(heldIn(event) & control) || event.altKey) return undefined;
  return { 67: "copy", 86: "paste", 88: "copy" }[event.keyCode];
}

keys.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isForInputMethod(event)) return;
  const action = clipboardAction(event);
  if (action !== "paste") sendKey("keyDown", event);
  if (action === "copy") keys.select(); // Some browsers raise no copy event without a selection.
  if (!action) event.preventDefault();
});

keys.addEventListener("keyup", (event) => isForInputMethod(event) || sendKey("keyUp", event));
keys.addEventListener("focus", refill);
keys.addEventListener("compositionupdate", (event) => send("compose", { text: event.data }));
keys.addEventListener("compositionend", (event) => {
  send(event.data ? "insert" : "compose", { text: event.data });
  refill();
});

keys.addEventListener("input", (event) => {
  const { inputType, data, isComposing } = /** @type {InputEvent} */ (event);
  if (isComposing || inputType?.includes("Composition")) return;
  if (inputType === "deleteContentBackward") press("Backspace", 8);
  else if (inputType === "insertLineBreak" || inputType === "insertParagraph") press("Enter", 13, "\r");
  else if (data ?? keys.value.trim()) send("insert", { text: data ?? keys.value.trim() });
  refill();
});

keys.addEventListener("paste", (event) => {
  event.preventDefault();
  send("paste", { text: event.clipboardData?.getData("text/plain") ?? "" });
});

let copied = "";

/** @param {ClipboardEvent} event */
function copySelection(event) {
  event.preventDefault();
  if (selection) event.clipboardData?.setData("text/plain", selection);
  copied = selection;
  refill();
}
keys.addEventListener("copy", copySelection);
keys.addEventListener("cut", copySelection);

/** Keeps what a copy would take, since a copy event cannot wait for the network. @param {string} text */
export function setSelection(text) {
  selection = text;
}

/** Passes on what the page put on its clipboard. A browser may allow that only in a click. @param {string} text */
export async function copyFromPage(text) {
  const done = text === copied;
  copied = "";
  if (done) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const onclick = () => {
      selection = text;
      focusPage();
      keys.select();
      document.execCommand("copy");
      button.parentElement?.remove();
    };
    const button = make("button", { className: "primary", onclick }, "Copy");
    toast("The page has text for your clipboard.", button);
  }
}
