import {
  add,
  apply,
  deref,
  hardened,
  IFRAME,
  includes,
  lengthOf,
  NativeIFrame,
  NODE,
  now,
  RECORD,
  wrap,
} from "./builtins.js";
import { CHURN_MS, currentCause, inRound, isOwn, round } from "./cause.js";
import { shapeOf } from "./shape.js";
import { noteChange, noteTick, tickedBefore } from "./tickers.js";
import { traceChange } from "./traces.js";

// A node that has changed this often, with no pause of REST_MS, is ticking.
const TICKS = 3;
const REST_MS = 1200;
const CHURN_PAUSE_MS = 300;
const MAX_TOUCHED = 200;
const MAX_ROOTS = 2000;
// The text of a clock or a counter is no longer than this.
const COUNTER_LENGTH = 120;

export const changes = {
  // When the page last changed in a way that may lead to more, and when a ticking node last did.
  at: -1,
  tickedAt: -1,
  // When it last changed in more than a number or a blink, and whether a number kept changing while it loaded.
  filledAt: -1,
  counts: false,
  // When the round last asked a server for something new. Changes that follow are no churn.
  askedAt: -1,
  // The last round that changed anything but a ticker, and when it last did.
  round: 0,
  roundAt: -1,
  // How many mutations there have been, of any kind.
  mutations: 0,
  /** The elements that this round added or changed, since they were last looked at. @type {Set<Element>} */
  touched: hardened(new Set()),
  /** The addresses that the page has sent frames to by itself in this round. @type {string[]} */
  ownFrames: [],
  /** @type {Set<WeakRef<ShadowRoot>>} */
  roots: hardened(new Set()),
};

/** @type {WeakMap<Node, {first: number, last: number, count: number, round: number, routine: boolean, churns: boolean}>} */
const histories = hardened(new WeakMap());

/** Returns a text's shape, or "" if it is long or a percentage, which is progress. @type {(text: string | null) => string} */
const counterShape = (text) => (!text || text.length > COUNTER_LENGTH || includes(text, "%") ? "" : shapeOf(text));

/** Tells a clock's change, which alters only numbers in a text, from one that brings content. @type {(record: MutationRecord) => boolean} */
const onlyCounts = (record) => {
  const added = RECORD.addedNodes(record);
  const removed = RECORD.removedNodes(record);
  const swapped = lengthOf(added) === 1 && lengthOf(removed) === 1;
  if (RECORD.type(record) !== "characterData" && !swapped) return false;
  const before = counterShape(swapped ? NODE.nodeValue(removed[0]) : RECORD.oldValue(record));
  return before !== "" && before === counterShape(NODE.nodeValue(swapped ? added[0] : RECORD.target(record)));
};

/** The words that each element had after its last change. @type {WeakMap<Node, {text: string, at: number, same: boolean}>} */
const words = hardened(new WeakMap());

/** Tells a blink, which leaves the words as they were, from progress. @type {(record: MutationRecord, time: number) => boolean} */
const onlyBlinks = (record, time) => {
  // Reading words has a cost, and matters only for changes that go on until CHURN_MS.
  if (time - round.began < CHURN_MS / 2) return false;
  const name = RECORD.attributeName(record);
  if (name) return name !== "value" && name !== "aria-valuenow";
  const node = RECORD.target(record);
  const last = words.get(node);
  if (last?.at === time) return last.same;
  const text = NODE.textContent(node);
  words.set(node, { text, at: time, same: text === last?.text });
  return text === last?.text;
};

/** @type {(node: Node, time: number, routine: boolean, idle: boolean) => boolean} */
const isTicking = (node, time, routine, idle) => {
  let history = histories.get(node);
  if (!history || time - history.last > REST_MS) {
    history = { first: time, last: -1, count: 0, round: round.id, routine: false, churns: false };
    histories.set(node, history);
  }
  if (history.round !== round.id && !history.routine) {
    history.first = time;
    history.round = round.id;
    history.count = 0;
  }
  if (history.last !== time) history.count++;
  history.last = time;
  changes.counts ||= round.load && idle && history.count >= TICKS;
  const churns = time - history.first > CHURN_MS && time - changes.askedAt > CHURN_MS;
  if (!history.routine && history.count >= TICKS && (routine || churns)) {
    history.routine = true;
    history.churns = !routine;
  }
  if (history.churns && history.round === round.id && !routine && !idle) changes.tickedAt = time;
  return history.routine;
};

/** The frame of a loop in which each node last changed, and since when it has changed in every one. @type {WeakMap<Node, {frame: number, since: number}>} */
const drawings = hardened(new WeakMap());

/** Reports whether a loop of frames has been changing a node since before the round. @type {(node: Node, frame: number, time: number) => boolean} */
const wasAnimated = (node, frame, time) => {
  const last = drawings.get(node);
  const since = last && (frame === last.frame || frame === last.frame + 1) ? last.since : time;
  drawings.set(node, { frame, since });
  return since < round.began;
};

/** @type {(node: Node) => Element | null} */
const elementOf = (node) => (NODE.nodeType(node) === 1 ? node : NODE.parentElement(node));

/** @type {(node: Node) => void} */
const touch = (node) => {
  const element = elementOf(node);
  if (element && changes.touched.size < MAX_TOUCHED) changes.touched.add(element);
};

/** Sorts a change into a tick or an effect of the action. @type {(record: MutationRecord, cause: import("./cause.js").Cause, time: number) => void} */
const attribute = (record, cause, time) => {
  const target = RECORD.target(record);
  const element = elementOf(target);
  traceChange(element, cause);
  const looping = round.load && !!cause.habit && cause.habit.runs > 1;
  let ticked = false;
  if (element && (isOwn(cause) || cause.pushed || looping)) {
    const change = RECORD.type(record) === "attributes" ? "look" : onlyCounts(record) ? "number" : "content";
    ticked = tickedBefore(element, change);
    if (ticked || looping || isOwn(cause)) noteTick(element, change, time);
  }
  // The browser does not say who navigated a frame that is in another process.
  if (inRound() && isOwn(cause) && RECORD.attributeName(record) === "src" && target instanceof NativeIFrame)
    if (changes.ownFrames.length < MAX_TOUCHED) add(changes.ownFrames, IFRAME.src(target));
  if (ticked || round.load || !inRound()) return;
  // A page's own loop may be what draws the action's effect, so a change in a new place is never a tick.
  changes.round = round.id;
  changes.roundAt = time;
  noteChange(target);
};

/** @type {(records: MutationRecord[]) => void} */
const note = (records) => {
  if (records.length === 0) return;
  const time = now();
  const cause = currentCause();
  changes.mutations += records.length;
  for (let i = 0; i < records.length; i++) {
    const type = RECORD.type(records[i]);
    const target = RECORD.target(records[i]);
    attribute(records[i], cause, time);
    // A loop of frames that was already running may be drawing an animation that the round began.
    const unprompted = cause.frames === 0 || wasAnimated(target, cause.frames, time);
    const routine = !inRound() || (isOwn(cause) && unprompted);
    // A page that has just loaded slides and fades its parts; only its content is waited for.
    if (type === "attributes" && round.load && inRound()) continue;
    const idle = !routine && (round.load ? onlyCounts(records[i]) : onlyBlinks(records[i], time));
    if (isTicking(target, time, routine, idle) || routine) continue;
    changes.at = time;
    if (cause.habit) cause.habit.drew = time;
    if (!idle) changes.filledAt = time;
    if (round.load) continue;
    if (type !== "childList") touch(target);
    const added = RECORD.addedNodes(records[i]);
    for (let k = 0; k < lengthOf(added) && k < MAX_TOUCHED; k++) touch(added[k]);
  }
};

const observer = hardened(new MutationObserver(note));
const everything = {
  __proto__: null,
  subtree: true,
  childList: true,
  characterData: true,
  characterDataOldValue: true,
  attributes: true,
};
const NativeWeakRef = WeakRef;

// Accounts for the changes so far.
export const flush = () => note(observer.takeRecords());

// Observing while the parser runs would cost a record for every node of the page.
export const observeDocument = () => observer.observe(document, everything);

// Reports whether something that the round set going is no longer waited for, and has not stopped.
export const keepsChanging = () => changes.tickedAt > round.began && now() - changes.tickedAt < CHURN_PAUSE_MS;

/** Returns the document and the shadow roots that are in it. @type {() => (Document | ShadowRoot)[]} */
export const trees = () => {
  /** @type {(Document | ShadowRoot)[]} */
  const found = [document];
  changes.roots.forEach((held) => {
    const root = deref(held);
    if (!root) changes.roots.delete(held);
    else if (NODE.isConnected(root)) add(found, root);
  });
  return found;
};

wrap(Element.prototype, "attachShadow", (native, self, args) => {
  const root = apply(native, self, args);
  observer.observe(root, everything);
  if (changes.roots.size < MAX_ROOTS) changes.roots.add(new NativeWeakRef(root));
  return root;
});
