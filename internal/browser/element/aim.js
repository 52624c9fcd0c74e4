// Finds the point at which the pointer really reaches an element.

import { typedFieldHasFocus } from "./commit.js";
import { kept, standGuard } from "./guard.js";
import { holds, obstacleAt, rootOf } from "./hit.js";
import { boxesOfRange, rangeOf } from "./phrase.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{state: string, x?: number, y?: number, scrolled?: boolean, slid?: boolean, patience?: number, hovered?: boolean, leavesField?: boolean}} Aim
 */

const BUSY = '[aria-busy=true],[role=progressbar],progress,[class*="spinner" i],[class*="loading" i]';
/** Where in a box to try, as shares of its size: the centre first. */
const SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92];
const MAX_MOVING_MS = 2000;
/** A spinner may turn for ever, and a refusal should still come within a second. */
const SPINNER_MS = 600;
/** A list may look at the pointer on a timer, and then slide its items. */
const DRAG_POLL_MS = 70;
const DRAG_SLIDE_MS = 600;

/** A hidden frame gets no animation frames, so a timer stands by. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });

/** @param {Element} element @returns {DOMRect[]} */
function boxesOf(element) {
  const sized = (/** @type {DOMRectList} */ list) => [...list].filter((box) => box.width > 0 && box.height > 0);
  const own = sized(element.getClientRects());
  if (own.length > 0) return own;
  // An element with no box of its own is pressed through what it holds.
  const range = document.createRange();
  range.selectNodeContents(element);
  return sized(range.getClientRects());
}

/** Tries the phrase first. Only where that is covered will another part do. @param {Element} element @param {Range | null} phrase @param {boolean} loose */
function findPoint(element, phrase, loose) {
  const found = phrase && findPointIn(boxesOfRange(phrase), element, loose);
  return found && found.state !== "covered" ? found : findPointIn(boxesOf(element), element, loose);
}

/** @param {DOMRect[]} boxes @param {Element} element @param {boolean} loose @returns {Aim} */
function findPointIn(boxes, element, loose) {
  /** @type {Aim} */
  let found = { state: "off_screen" };
  for (const box of boxes.slice(0, 8)) {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    if (right - left < 0.5 || bottom - top < 0.5) continue;
    for (const down of SPOTS) {
      for (const across of SPOTS) {
        const at = { x: left + (right - left) * across, y: top + (bottom - top) * down };
        const cover = obstacleAt(element, at, loose);
        if (!cover) return { state: "ok", ...at };
        if (found.state === "covered") continue;
        found = { state: "covered", ...at };
        kept.cover = cover;
      }
    }
  }
  return found;
}

/** The windows around an element whose content a script slides. Scrolling one carries its arrows away. @param {Element} element */
function carouselsAround(element) {
  const found = [];
  for (let track = element; track.parentElement; track = track.parentElement) {
    const { transform, transitionProperty } = getComputedStyle(track);
    const outer = track.parentElement;
    const slides = transform !== "none" || transitionProperty.includes("transform");
    if (slides && getComputedStyle(outer).overflowX === "hidden" && outer.scrollLeft === 0 && outer.scrollTop === 0)
      found.push(outer);
  }
  return found;
}

/** The running animations of an element and of what holds it. @param {Element} element */
function animationsAround(element) {
  return [...new Set([...document.getAnimations(), ...rootOf(element).getAnimations()])].filter((animation) => {
    const target = /** @type {KeyframeEffect | null} */ (animation.effect)?.target;
    return animation.playState === "running" && target && holds(target, element);
  });
}

/** @param {Animation} animation */
const endsSoon = (animation) =>
  Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime) < MAX_MOVING_MS;

/** How many milliseconds a person would wait for an element that fades, slides or shows a spinner. @param {Element} element */
function patienceFor(element) {
  if (animationsAround(element).some(endsSoon)) return MAX_MOVING_MS;
  return element.matches(BUSY) || (element.childElementCount < 5 && element.querySelector(BUSY)) ? SPINNER_MS : 0;
}

/** @param {Element} element @param {number} limit */
async function comeToRest(element, limit) {
  const deadline = performance.now() + limit;
  const place = () => {
    const box = element.getBoundingClientRect();
    return `${Math.round(box.x + box.width / 2)} ${Math.round(box.y + box.height / 2)}`;
  };
  await nextFrame();
  for (let last = ""; last !== place() && performance.now() < deadline; await nextFrame()) last = place();
}

/** @param {Element | null} holder @param {string[]} texts */
function stillSays(holder, texts) {
  if (!holder || texts.length === 0) return true;
  const missing = new Set(texts);
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  while (missing.size > 0 && walker.nextNode()) missing.delete(walker.currentNode.nodeValue ?? "");
  return holder.isConnected && missing.size === 0;
}

export const methods = {
  /**
   * @param {Element} element
   * @param {{careful: boolean, guard: boolean, watchField: boolean, loose: boolean, phrase: string, texts: string[] | null}} options
   * @param {Element | null} holder
   * @returns {Promise<Aim>}
   */
  async aim(element, { careful, guard, watchField, loose, phrase, texts }, holder) {
    const moving = element.isConnected ? animationsAround(element) : [];
    if (careful || moving.length > 0)
      await comeToRest(element, moving.length > 0 && !moving.some(endsSoon) ? 100 : MAX_MOVING_MS);
    if (!element.isConnected) return { state: "changed" };
    if (boxesOf(element).length === 0 || getComputedStyle(element).visibility !== "visible") {
      return { state: "hidden", patience: patienceFor(element) };
    }
    const range = rangeOf(element, phrase);
    let found = findPoint(element, range, loose);
    const carousels = found.state === "ok" ? [] : carouselsAround(element);
    let scrolled = false;
    // A bar that sticks to one edge may cover the element in one position and not in the next.
    for (const block of /** @type {const} */ (["center", "end", "start"])) {
      if (found.state === "ok") break;
      const before = element.getBoundingClientRect();
      (range?.startContainer.parentElement ?? element).scrollIntoView({ block, inline: "center", behavior: "instant" });
      const after = element.getBoundingClientRect();
      scrolled ||= before.x !== after.x || before.y !== after.y;
      found = findPoint(element, range, loose);
    }
    if (scrolled && found.state === "ok") {
      await comeToRest(element, MAX_MOVING_MS);
      found = findPoint(element, range, loose);
    }
    kept.slid = [...(kept.slid ?? []), ...carousels.filter((outer) => outer.scrollLeft || outer.scrollTop)];
    const unchanged = () => element.isConnected && stillSays(holder, texts ?? []);
    if (!unchanged()) return { state: "changed" };
    if (found.state !== "ok") {
      const cover = found.state === "covered" ? kept.cover : null;
      return { ...found, patience: patienceFor(cover ?? element), hovered: document.documentElement.matches(":hover") };
    }
    const at = /** @type {Point} */ (found);
    const judge = () => {
      if (!unchanged()) return "changed";
      if (element.matches(":disabled")) return "changed";
      return obstacleAt(element, at, loose) ? "missed" : "ok";
    };
    if (guard) standGuard(element, judge, watchField);
    return { ...found, slid: kept.slid.length > 0, scrolled, leavesField: typedFieldHasFocus() };
  },

  /** Carries a point of a frame's viewport out into its parent's. @param {Element} frame @param {Point} inner @returns {Promise<Aim>} */
  async through(frame, inner) {
    const outer = () => {
      const box = frame.getBoundingClientRect();
      const style = getComputedStyle(frame);
      const { offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (frame);
      return {
        x: box.left + ((frame.clientLeft + Number.parseFloat(style.paddingLeft) + inner.x) * box.width) / offsetWidth,
        y: box.top + ((frame.clientTop + Number.parseFloat(style.paddingTop) + inner.y) * box.height) / offsetHeight,
      };
    };
    if (boxesOf(frame).length === 0) return { state: "hidden" };
    let scrolled = false;
    if (obstacleAt(frame, outer(), false)) {
      scrolled = true;
      frame.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      if (obstacleAt(frame, outer(), false)) scrollBy({ top: outer().y - innerHeight / 2, behavior: "instant" });
      await comeToRest(frame, MAX_MOVING_MS);
    }
    kept.cover = obstacleAt(frame, outer(), false);
    return kept.cover ? { state: "covered", patience: patienceFor(kept.cover) } : { state: "ok", scrolled, ...outer() };
  },

  slideBack() {
    for (const outer of kept.slid?.splice(0) ?? []) outer.scrollTo({ left: 0, top: 0, behavior: "instant" });
  },

  /** @param {Element} element @param {boolean} reveal */
  async steady(element, reveal) {
    if (reveal) element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    await new Promise((resolve) => setTimeout(resolve, DRAG_POLL_MS));
    const deadline = performance.now() + DRAG_SLIDE_MS;
    const slides = (/** @type {Animation} */ animation) => animation.playState === "running" && endsSoon(animation);
    do await nextFrame();
    while (document.getAnimations().some(slides) && performance.now() < deadline);
    await comeToRest(element, DRAG_SLIDE_MS);
  },

  patience: patienceFor,
  cover: () => kept.cover,
  verdict: () => kept.guard?.done ?? "unseen",
  standDown: () => kept.guard?.end(),
};
