import {
  apply,
  currentEvent,
  DOCUMENT,
  defaultPrevented,
  EVENT,
  INPUT,
  later,
  listen,
  NativeInput,
  NativeTextArea,
  selectionOf,
  slice,
  TEXTAREA,
  wrap,
} from "./builtins.js";
import { byAction } from "./cause.js";

// Tells the tab what an action puts on the clipboard. The clipboard itself is never read, since it may be a person's.

// The tab's log keeps less than this.
const MAX_TEXT = 4000;

const owner = /** @type {any} */ (window);
/** @type {((text: string) => void) | undefined} */
const binding = owner.__portholeCopied;
delete owner.__portholeCopied;

/** @type {(text: string) => void} */
const tell = (text) => {
  const fields = DOCUMENT.querySelectorAll(document, 'input[type="password" i]');
  let isPassword = false;
  for (let i = 0; i < fields.length; i++) isPassword ||= text !== "" && INPUT.value(fields[i]) === text;
  binding?.(isPassword ? "••••" : slice(text, 0, MAX_TEXT));
};

/** @type {(items: ClipboardItem[]) => Promise<string>} */
const textOf = async (items) => {
  try {
    const type = items[0].types.includes("text/plain") ? "text/plain" : "text/html";
    return await (await items[0].getType(type)).text();
  } catch {
    return ""; // It is a picture.
  }
};

for (const method of window.Clipboard ? ["write", "writeText"] : []) {
  wrap(Clipboard.prototype, method, async (native, self, args) => {
    const isAction = byAction();
    await apply(native, self, args);
    if (isAction) tell(method === "write" ? await textOf(args[0]) : `${args[0]}`);
  });
}

/** The copy or cut in hand, with what is selected and what its handlers have given instead. @type {{event: Event, selected: string, given?: string} | null} */
let copying = null;

/** @type {(event: Event) => string} */
const selectedText = (event) => {
  const target = EVENT.composedPath(event)[0];
  if (target instanceof NativeInput && target.type === "password") return "";
  const field = target instanceof NativeInput ? INPUT : target instanceof NativeTextArea ? TEXTAREA : null;
  if (!field || field.selectionStart(target) === null) return `${selectionOf()}`;
  return slice(field.value(target), field.selectionStart(target), field.selectionEnd(target));
};

// Only once all its handlers have run is it known what an event has copied.
const finishCopy = () => {
  if (!copying) return;
  const text = defaultPrevented(copying.event) ? copying.given : copying.selected || undefined;
  copying = null;
  if (text !== undefined) tell(text);
};

for (const type of ["copy", "cut"]) {
  /** @type {(event: Event) => void} */
  const begin = (event) => {
    finishCopy();
    if (!event.isTrusted || !byAction()) return;
    copying = { event, selected: selectedText(event) };
    later(finishCopy, 0);
  };
  listen(window, type, begin, true);
}

wrap(DataTransfer.prototype, "setData", (native, self, args) => {
  if (copying && currentEvent(window) === copying.event) {
    const isPlain = /^text(?:\/plain)?$/i.test(args[0]);
    if (isPlain || copying.given === undefined) copying.given = `${args[1]}`;
  }
  return apply(native, self, args);
});

// The page may be left before a timer runs.
wrap(Document.prototype, "execCommand", (native, self, args) => {
  const done = apply(native, self, args);
  if (copying?.event.eventPhase === 0) finishCopy();
  return done;
});
