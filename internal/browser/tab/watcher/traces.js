import {
  add,
  apply,
  contains,
  currentEvent,
  DOCUMENT,
  ELEMENT,
  EVENT,
  exec,
  getPrototypeOf,
  HTML,
  hardened,
  INPUT,
  isShown,
  listen,
  NativeCanvas,
  NativeHTMLElement,
  NativeInput,
  NativeShadowRoot,
  NativeTextArea,
  NODE,
  now,
  SHADOW,
  selectionOf,
  slice,
  TEXTAREA,
  targetOfEvent,
  wrap,
} from "./builtins.js";
import { byAction, currentCause, inAction, inRound, isOwn, round } from "./cause.js";
import { forgetStorage, storedKeys } from "./storage.js";

// What an action did that no capture shows. It is only noted here, and asked for when the page looks the same.

const MAX_ELEMENTS = 500;
const MAX_TEXT = 2000;
// A pane that scrolled this shortly before an action is moving by itself.
const SCROLLING_MS = 300;
// A timer that still changes an element after this many runs is making it blink, so a capture may find it as it was.
const BLINK_RUNS = 2;

const PRESSES = ["pointerdown", "keydown", "wheel"];
const PASSING = /^(?:(?:pointer|mouse)(?:over|out|enter|leave)|focus(?:in|out)?|blur)$/;
const SHEET_HOLDERS = 'style,link[rel~="stylesheet"],head:has(>style:last-child,>link[rel~="stylesheet"]:last-child)';
const TOLD_EVENTS = ["play", "pause", "seeking", "volumechange", "fullscreenchange", "beforeprint"];
const DRAWING = [
  ...["clearRect", "fillRect", "strokeRect", "fill", "stroke", "fillText", "drawImage", "putImageData"],
  ...["clear", "drawArrays", "drawElements", "transferFromImageBitmap", "getCurrentTexture"],
];

const newTraces = () => ({
  /** How things stood at the first press, and what it was on. @type {{focus: Element | null, caret: unknown[], path: EventTarget[]} | null} */
  press: null,
  /** @type {Node[]} */
  scrolled: [],
  /** @type {string[]} */
  events: [],
  drew: false,
  mayHaveDrawn: false,
});
let traces = newTraces();
/** Whether the action itself changed each element that changed. @type {Map<Element, boolean>} */
const changed = hardened(new Map());

/** @type {<T>(list: T[], item: T) => void} */
const addOnce = (list, item) => {
  if (list.length < MAX_ELEMENTS && !contains(list, item)) add(list, item);
};

/** The elements that have changed between actions. @type {WeakSet<Element>} */
const restless = hardened(new WeakSet());
/** When each pane last scrolled between actions. @type {WeakMap<Node, number>} */
const scrolledAt = hardened(new WeakMap());
/** The canvases that a worker draws on. @type {HTMLCanvasElement[]} */
const givenAway = [];

/** The select whose list, which the browser draws, was open when the action began. @type {Element | null} */
let openList = null;

export const forgetTraces = () => {
  const focus = focused();
  openList = focus && showsList(focus) ? focus : null;
  traces = newTraces();
  forgetStorage();
  changed.clear();
};

/** Notes a call that an action made, among its events. @type {(name: string) => void} */
export const traceCall = (name) => {
  if (byAction()) addOnce(traces.events, name);
};

/** Reports whether the action's press was on an element, or on something in it. @type {(element: Element) => boolean} */
export const wasPressed = (element) => !!traces.press && contains(traces.press.path, element);

/** @type {(element: Element | null, cause: import("./cause.js").Cause) => void} */
export const traceChange = (element, cause) => {
  if (!element) return;
  if (!inRound()) restless.add(element);
  if (!inAction()) return;
  const blinks = !isOwn(cause) && !!cause.habit && cause.habit.runs >= BLINK_RUNS && changed.get(element);
  if (blinks && !contains(traces.events, "blink") && isShown(element)) add(traces.events, "blink");
  if (changed.get(element)) return;
  if (!isOwn(cause) && ELEMENT.matches(element, SHEET_HOLDERS)) traceCall("restyle");
  if (changed.size >= MAX_ELEMENTS && !changed.has(element)) return;
  const event = currentEvent(window);
  const passing = traces.press && event && exec(PASSING, EVENT.type(event));
  changed.set(element, !passing && !(isOwn(cause) && restless.has(element)));
};

/** @type {() => Element | null} */
const focused = () => {
  let element = DOCUMENT.activeElement(document);
  for (let inner = element; inner; ) {
    element = inner;
    const root = ELEMENT.shadowRoot(element);
    inner = root && SHADOW.activeElement(root);
  }
  const isPage = element && element === DOCUMENT.body(document) && !HTML.isContentEditable(element);
  return isPage ? null : element;
};

// An older browser does not know :open, and :is forgives that.
/** @type {(element: Element) => boolean} */
const showsList = (element) => ELEMENT.matches(element, "select:is(:open)");

const caret = () => {
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selectionOf() ?? {};
  const field = focused();
  const kind = field instanceof NativeInput ? INPUT : field instanceof NativeTextArea ? TEXTAREA : null;
  return [anchorNode, anchorOffset, focusNode, focusOffset, kind?.selectionStart(field), kind?.selectionEnd(field)];
};

/** @type {(event: Event) => void} */
const noteScroll = (event) => {
  const pane = targetOfEvent(event);
  if (!inAction()) scrolledAt.set(pane, now());
  else if (traces.press && round.began - (scrolledAt.get(pane) ?? -Infinity) > SCROLLING_MS)
    addOnce(traces.scrolled, pane === document ? DOCUMENT.documentElement(document) : pane);
};

// All before the press came of bringing the element into view, and the pointer onto it.
/** @type {(event: Event) => void} */
const notePress = (event) => {
  if (!event.isTrusted || !inAction() || traces.press) return;
  const path = EVENT.composedPath(event);
  changed.forEach((_, element) => {
    changed.set(element, false);
  });
  traces = newTraces();
  forgetStorage();
  traces.press = { focus: focused(), caret: caret(), path: EVENT.type(event) === "pointerdown" ? path : [] };
  // A scroll event does not leave its shadow root.
  for (let i = 0; i < path.length; i++)
    if (path[i] instanceof NativeShadowRoot) listen(path[i], "scroll", noteScroll, true);
};

/** @type {(event: Event) => void} */
const noteEvent = (event) => {
  if (event.isTrusted && inAction() && traces.press) addOnce(traces.events, EVENT.type(event));
};

for (const type of PRESSES) addEventListener(type, notePress, { capture: true, passive: true });
for (const type of TOLD_EVENTS) addEventListener(type, noteEvent, true);
addEventListener("scroll", noteScroll, true);

/** @type {(canvas: unknown) => boolean} */
const isOnPage = (canvas) => canvas instanceof NativeCanvas && NODE.isConnected(canvas) && isShown(canvas);

/** The last traces for which each context's canvas was found not to be on the page. @type {WeakMap<object, object>} */
const offPage = hardened(new WeakMap());

/** @type {import("./cause.js").Caller} */
const draw = (native, self, args) => {
  const context = /** @type {CanvasRenderingContext2D} */ (self);
  if (!traces.drew && inAction() && offPage.get(context) !== traces) {
    const own = isOwn(currentCause());
    if (own && traces.mayHaveDrawn) return apply(native, self, args);
    if (!isOnPage(context.canvas)) offPage.set(context, traces);
    else if (own) traces.mayHaveDrawn = true;
    else traces.drew = true;
  }
  return apply(native, self, args);
};

// Most pages have no canvas, so a kind of context is wrapped only once one is made.
/** @type {WeakSet<object>} */
const wrapped = hardened(new WeakSet());
wrap(HTMLCanvasElement.prototype, "getContext", (native, self, args) => {
  const context = apply(native, self, args);
  const kind = context && getPrototypeOf(context);
  if (kind && !wrapped.has(kind)) {
    wrapped.add(kind);
    for (const method of DRAWING) if (kind[method]) wrap(kind, method, draw);
  }
  return context;
});
wrap(HTMLCanvasElement.prototype, "transferControlToOffscreen", (native, self, args) => {
  if (givenAway.length < MAX_ELEMENTS) add(givenAway, self);
  return apply(native, self, args);
});

/** @type {(element: Element | null) => boolean} */
const takesText = (element) =>
  element instanceof NativeHTMLElement &&
  (ELEMENT.matches(element, ":read-write") || ("editContext" in element && !!HTML.editContext(element)));

/** @type {(before: unknown[]) => boolean} */
const hasCaretLeft = (before) => {
  const parts = caret();
  for (let i = 0; i < parts.length; i++) if (parts[i] !== before[i]) return true;
  return false;
};

/** The tab's type Traces explains the result. @param {string} putOff */
export const readTraces = (putOff) => {
  const { press } = traces;
  const focus = focused();
  if (openList && !showsList(openList)) addOnce(traces.events, "closelist");
  const caretMoved = !!press && hasCaretLeft(press.caret);
  for (let i = 0; i < givenAway.length; i++) traces.mayHaveDrawn ||= isOnPage(givenAway[i]);
  return {
    __proto__: null,
    putOff,
    stored: storedKeys(),
    events: traces.events,
    drew: traces.drew,
    mayHaveDrawn: traces.mayHaveDrawn,
    selected: caretMoved ? slice(`${selectionOf()}`, 0, MAX_TEXT) : "",
    caretMoved: caretMoved && takesText(focus) && focus === press?.focus,
    blurred: press?.path.length === 0 && !!press.focus && !focus,
  };
};

/** The lists of nodes in Traces. @type {Record<string, () => Node[]>} */
const NODE_LISTS = {
  incidental: () => {
    /** @type {Node[]} */
    const found = [];
    changed.forEach((byAction, element) => {
      if (!byAction) add(found, element);
    });
    return found;
  },
  scrolled: () => traces.scrolled,
  // What is pressed takes the focus whether or not it works, but for a field that is all that a press is for.
  // So it is for a list or a palette that the browser draws.
  focused: () => {
    const focus = focused();
    if (!focus || !traces.press) return [];
    const isField = takesText(focus) || ELEMENT.matches(focus, 'select,input[type="color"]');
    return (contains(traces.press.path, focus) ? isField : focus !== traces.press.focus) ? [focus] : [];
  },
};

/** @type {(name: string) => Node[]} */
export const tracedNodes = (name) => NODE_LISTS[name]();
