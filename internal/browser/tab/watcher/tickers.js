import { add, DOCUMENT, ELEMENT, exec, hardened, NODE, SHADOW } from "./builtins.js";
import { round } from "./cause.js";

// A ticker is an element that the page itself has changed this often, and has not stopped changing.
const TICKS = 3;
// Changes that are closer together than this are one.
const TICK_MS = 10;
// It has stopped when this many of its ticks are overdue, and this long has passed.
const MISSED_TICKS = 3;
const REST_MS = 1200;
const MAX_TICKERS = 1000;

const CLOCK = /\d:\d\d:\d\d/;

/** @typedef {"look" | "number" | "content"} Change What changed: an attribute, only numbers in a text, or more. */
/**
 * @typedef {object} Ticks
 * @property {number} first
 * @property {number} last
 * @property {number} count
 * @property {string | null} still The text of an element that has only ever been drawn again as it was.
 */

/** @type {Map<Element, Ticks>} */
const candidates = hardened(new Map());
/** Numbers in like elements tick together, as the prices in a column do, however seldom each one changes. @type {Map<string, Ticks>} */
const kinds = hardened(new Map());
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

/** @type {(element: Element | null) => string} */
const nameOf = (element) =>
  element
    ? `${ELEMENT.tagName(element)}.${ELEMENT.getAttribute(element, "class")}#${ELEMENT.getAttribute(element, "id")}`
    : "";

/** @type {(element: Element) => string} */
const kindOf = (element) => `${nameOf(NODE.parentElement(element))} ${nameOf(element)}`;

/** @type {(element: Element, change: Change) => Ticks | undefined} */
const ticksOf = (element, change) =>
  candidates.get(element) ?? (change === "number" ? kinds.get(kindOf(element)) : undefined);

/** A clock is known for a ticker at its first tick. @type {(element: Element, change: Change) => boolean} */
const isClock = (element, change) => change === "number" && !!exec(CLOCK, NODE.textContent(element));

/** Notes a change that the page made by itself. @type {(element: Element, change: Change, time: number) => void} */
export const noteTick = (element, change, time) => {
  // A wrapper that slides or blinks says nothing of what is in it.
  if ((change === "look" && ELEMENT.firstElementChild(element)) || element === DOCUMENT.body(document)) return;
  if (candidates.size >= MAX_TICKERS && time - sweptAt > REST_MS) sweep(time);
  let ticks = ticksOf(element, change);
  if (!ticks) {
    const count = isClock(element, change) ? TICKS : 1;
    ticks = { first: time, last: time, count, still: change === "look" ? null : NODE.textContent(element) };
    if (change === "number" && kinds.size < MAX_TICKERS) kinds.set(kindOf(element), ticks);
  } else if (time - ticks.last > TICK_MS) {
    ticks.count++;
    ticks.last = time;
    if (ticks.still !== null && ticks.still !== NODE.textContent(element)) ticks.still = null;
  }
  if (candidates.size < MAX_TICKERS) candidates.set(element, ticks);
};

/** Reports whether the page was making such changes to an element by itself before this round. @type {(element: Element, change: Change) => boolean} */
export const tickedBefore = (element, change) => {
  const ticks = ticksOf(element, change);
  if (!ticks || ticks.first >= round.began) return isClock(element, change);
  return ticks.still === null || ticks.count === 1 || ticks.still === NODE.textContent(element);
};

/** Returns the tickers in which the last action changed nothing. @type {(time: number) => Element[]} */
export const tickers = (time) => {
  /** @type {Element[]} */
  const found = [];
  candidates.forEach((ticks, element) => {
    if (isGoing(ticks, time) && changedIn.get(element) !== round.id && NODE.isConnected(element)) add(found, element);
  });
  return found;
};
