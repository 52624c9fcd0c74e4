import { add, apply, deref, hardened, lengthOf, NODE, now, RECORD, wrap } from "./builtins.js";
import { CHURN_MS, inRound, round } from "./round.js";

// A node that has changed this often, with no pause of REST_MS, is ticking.
const TICKS = 3;
const REST_MS = 1200;
const MAX_TOUCHED = 200;
const MAX_ROOTS = 2000;
// The text of a clock or a counter is no longer than this.
const COUNTER_LENGTH = 120;

export const changes = {
  // When the page last changed in a way that may lead to more, and when a ticking node last did.
  at: -1,
  tickedAt: -1,
  // When it last changed in more than a number, and whether a number kept changing while it loaded.
  filledAt: -1,
  counts: false,
  // How many mutations there have been, of any kind.
  mutations: 0,
  /** The elements that this round added or changed, since they were last looked at. @type {Set<Element>} */
  touched: hardened(new Set()),
  /** @type {Set<WeakRef<ShadowRoot>>} */
  roots: hardened(new Set()),
};

/** @type {WeakMap<Node, {first: number, last: number, count: number, round: number, routine: boolean}>} */
const histories = hardened(new WeakMap());

/** Returns a text with each number as one 0, or "" if it is long or a percentage, which is progress. @type {(text: string | null) => string} */
const shapeOf = (text) => {
  if (!text || text.length > COUNTER_LENGTH) return "";
  let shape = "";
  for (let i = 0; i < text.length; i++) {
    if (text[i] === "%") return "";
    if (text[i] < "0" || text[i] > "9") shape += text[i];
    else if (shape[shape.length - 1] !== "0") shape += "0";
  }
  return shape;
};

/** Tells a clock's change, which alters only numbers in a text, from one that brings content. @type {(record: MutationRecord) => boolean} */
const onlyCounts = (record) => {
  const added = RECORD.addedNodes(record);
  const removed = RECORD.removedNodes(record);
  const swapped = lengthOf(added) === 1 && lengthOf(removed) === 1;
  if (RECORD.type(record) !== "characterData" && !swapped) return false;
  const before = shapeOf(swapped ? NODE.nodeValue(removed[0]) : RECORD.oldValue(record));
  return before !== "" && before === shapeOf(NODE.nodeValue(swapped ? added[0] : RECORD.target(record)));
};

/** @type {(node: Node, time: number, routine: boolean, counting: boolean) => boolean} */
const isTicking = (node, time, routine, counting) => {
  let history = histories.get(node);
  if (!history || time - history.last > REST_MS) {
    history = { first: time, last: -1, count: 0, round: round.id, routine: false };
    histories.set(node, history);
  }
  if (history.round !== round.id && !history.routine) {
    history.first = time;
    history.round = round.id;
    history.count = 0;
  }
  if (history.last !== time) history.count++;
  history.last = time;
  changes.counts ||= counting && history.count >= TICKS;
  const tiresome = history.count >= TICKS && (routine || time - history.first > CHURN_MS);
  if (tiresome && !history.routine && !routine && !counting) changes.tickedAt = time;
  history.routine ||= tiresome;
  return history.routine;
};

/** @type {(node: Node) => void} */
const touch = (node) => {
  const element = NODE.nodeType(node) === 1 ? node : NODE.parentElement(node);
  if (element && changes.touched.size < MAX_TOUCHED) changes.touched.add(element);
};

/** @type {(records: MutationRecord[], routine: boolean) => void} */
const note = (records, routine) => {
  const time = now();
  changes.mutations += records.length;
  for (let i = 0; i < records.length; i++) {
    const type = RECORD.type(records[i]);
    const target = RECORD.target(records[i]);
    // A page that has just loaded slides and fades its parts; only its content is waited for.
    if (type === "attributes" && round.load && inRound()) continue;
    const counting = round.load && !routine && onlyCounts(records[i]);
    if (isTicking(target, time, routine, counting) || routine) continue;
    changes.at = time;
    if (!counting) changes.filledAt = time;
    if (round.load) continue;
    if (type !== "childList") touch(target);
    const added = RECORD.addedNodes(records[i]);
    for (let k = 0; k < lengthOf(added) && k < MAX_TOUCHED; k++) touch(added[k]);
  }
};

const observer = hardened(new MutationObserver((records) => note(records, !inRound())));
const everything = {
  __proto__: null,
  subtree: true,
  childList: true,
  characterData: true,
  characterDataOldValue: true,
  attributes: true,
};
const NativeWeakRef = WeakRef;

/** Accounts for the changes so far. Routine ones hold nothing up. @type {(routine: boolean) => void} */
export const flush = (routine) => note(observer.takeRecords(), routine || !inRound());

// Observing while the parser runs would cost a record for every node of the page.
export const observeDocument = () => observer.observe(document, everything);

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
