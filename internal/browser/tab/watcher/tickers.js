import { add, DOCUMENT, ELEMENT, hardened, NODE, SHADOW } from "./builtins.js";
import { round } from "./cause.js";

// A ticker is an element that the page itself has changed this often, and has not stopped changing.
const TICKS = 3;
// Changes that are closer together than this are one.
const TICK_MS = 10;
// It has stopped when this many of its ticks are overdue, and this long has passed.
const MISSED_TICKS = 3;
const REST_MS = 1200;
const MAX_TICKERS = 1000;

/** @typedef {{first: number, last: number, count: number}} Ticks */

/** @type {Map<Element, Ticks>} */
const candidates = hardened(new Map());
/** The last round in which something in each element changed that is no tick. @type {WeakMap<Node, number>} */
const changedIn = hardened(new WeakMap());
let sweptAt = 0;

/** @type {(ticks: Ticks, time: number) => boolean} */
const isGoing = ({ first, last, count }, time) =>
  count >= TICKS && time - last < REST_MS + (MISSED_TICKS * (last - first)) / (count - 1);

/** @type {(time: number) => void} */
const sweep = (time) => {
  sweptAt = time;
  candidates.forEach((ticks, element) => {
    if (!NODE.isConnected(element) || (time - ticks.last > REST_MS && !isGoing(ticks, time)))
      candidates.delete(element);
  });
};

/** Notes a change that is no tick. Nothing around it is then only ticking. @type {(changed: Node) => void} */
export const noteChange = (changed) => {
  let node = changed;
  while (node && changedIn.get(node) !== round.id) {
    changedIn.set(node, round.id);
    const parent = NODE.parentNode(node);
    node = parent && NODE.nodeType(parent) === 11 && NODE.isConnected(parent) ? SHADOW.host(parent) : parent;
  }
};

/** Notes a change that the page made by itself. @type {(element: Element, attribute: boolean, time: number) => void} */
export const noteTick = (element, attribute, time) => {
  // A wrapper that slides or blinks says nothing of what is in it.
  if ((attribute && ELEMENT.firstElementChild(element)) || element === DOCUMENT.body(document)) return;
  const ticks = candidates.get(element);
  if (ticks) {
    if (time - ticks.last > TICK_MS) {
      ticks.count++;
      ticks.last = time;
    }
    return;
  }
  if (candidates.size >= MAX_TICKERS && time - sweptAt > REST_MS) sweep(time);
  if (candidates.size < MAX_TICKERS) candidates.set(element, { first: time, last: time, count: 1 });
};

/** Reports whether the page was changing an element by itself before this round. @type {(element: Element) => boolean} */
export const tickedBefore = (element) => (candidates.get(element)?.first ?? Infinity) < round.began;

/** Returns the tickers in which the last action changed nothing. @type {(time: number) => Element[]} */
export const tickers = (time) => {
  /** @type {Element[]} */
  const found = [];
  candidates.forEach((ticks, element) => {
    if (isGoing(ticks, time) && changedIn.get(element) !== round.id && NODE.isConnected(element)) add(found, element);
  });
  return found;
};
