import {
  ANIMATION,
  add,
  DOCUMENT,
  EFFECT,
  ELEMENT,
  exec,
  getComputedTiming,
  getPropertyValue,
  HTML,
  hardened,
  includes,
  isShown,
  lengthOf,
  NativeHTMLElement,
  NODE,
  nextNode,
  queryShadow,
  SHADOW,
  styleOf,
  trim,
  WINDOW,
} from "./builtins.js";
import { round } from "./cause.js";
import { changes, trees } from "./changes.js";
import forwardingLines from "./forwarding-words.txt";
import loadingLines from "./loading-words.txt";
import outcomeLines from "./outcome-words.txt";
import { shapeOf } from "./shape.js";
import { wasPressed } from "./traces.js";
import workingLines from "./working-words.txt";

// A toast is a sentence or two; a sign of loading is a few words; a bare shell has fewer still.
const MAX_NOTICE = 300;
const MAX_SIGN = 40;
const MAX_SHELL = 12;
// A page with less text than this has yet to show what it is for.
const MAX_SPARSE = 1500;
const MAX_NOTICES = 50;
// The share of the window that an application's main pane takes at least.
const MIN_PANE = 0.4;
// A minute, and the time that a page may have taken to load since it looked at the clock.
const RECENT_MS = 65000;
// An animation up to the first length is part of the answer; up to the second, the answer may follow it.
const MAX_ANIMATION_MS = 1000;
const SLOW_ANIMATION_MS = 3500;

/** @type {(lines: string) => RegExp} */
const anyOf = (lines) => new RegExp(`(?:^|[^a-z])(?:${lines.trim().replaceAll("\n", "|")})(?![a-z])`, "i");
const loadingWords = anyOf(loadingLines);
const workingWords = anyOf(workingLines);
const outcomeWords = anyOf(outcomeLines);
const forwardingWords = anyOf(forwardingLines);
const ELLIPSIS = /…|\.\.\./;
const SKELETON = '[class*="skeleton" i]';
const TURNING =
  '[aria-busy="true"],progress:not([value]),[role="progressbar"]:not([aria-valuenow]),[class*="spinner" i],[class~="loader"],[class~="loading"]';
const LABELLED_PICTURES = 'img[alt],:is(svg,[role="img"])[aria-label]';
const SPINNERS = `${TURNING},${SKELETON}`;
// A control shows by these that its press is being worked on.
const WORKING = ':disabled,[aria-disabled="true"],[class*="loading" i],[class*="busy" i]';
// An app draws its frame first, and fills in what is between.
const FRAME = 'header,nav,aside,footer,h1,[role="banner"],[role="navigation"],[role="contentinfo"]';
const CHOICES = '[role="option"],[role^="menuitem"]';
const USABLE = "input,select,textarea,button,iframe,video,canvas";
const FILLINGS = `${USABLE},img`;
// A change of these moves nothing and reveals nothing.
const paintOnly = /color|shadow|outline|background|border|filter|decoration|fill|stroke|offset|easing|composite/i;
const fully = { __proto__: null, opacityProperty: true, visibilityProperty: true };

/** The texts that this round has shown. @type {Map<string, Element>} */
const notices = hardened(new Map());
/** The elements that this round added or changed and that may be a sign of loading. @type {Set<Element>} */
const suspects = hardened(new Set());
/** @type {WeakSet<Animation>} */
const oldAnimations = hardened(new WeakSet());

/** @type {(element: Element | null) => string} */
const renderedText = (element) => (element instanceof NativeHTMLElement ? trim(HTML.innerText(element)) : "");

// "Processing" is also a heading or an order's state, so it is a sign only before dots, or where a step has just put it first.
/** @type {(text: string) => boolean} */
const saysItWorks = (text) => {
  if (text.length > MAX_SIGN || exec(outcomeWords, text)) return false;
  const working = exec(workingWords, text);
  return !!exec(loadingWords, text) || (!!working && (!!exec(ELLIPSIS, text) || (!round.load && working.index === 0)));
};

const body = () => DOCUMENT.body(document);

/** @type {(element: Element) => string} */
const shownText = (element) => (NODE.isConnected(element) && isShown(element, fully) ? renderedText(element) : "");

/** @type {(visit: (animation: Animation) => void) => void} */
const eachAnimation = (visit) => {
  const roots = trees();
  for (let i = 0; i < roots.length; i++) {
    const animations = (i === 0 ? DOCUMENT : SHADOW).getAnimations(roots[i]);
    for (let k = 0; k < animations.length; k++) visit(animations[k]);
  }
};

export const forgetSigns = () => {
  notices.clear();
  suspects.clear();
  changes.touched.clear();
  eachAnimation((animation) => oldAnimations.add(animation));
};

/** A list that was opened and closed again told nothing. @type {(element: Element) => boolean} */
const offersChoices = (element) =>
  !!ELEMENT.closest(element, CHOICES) || lengthOf(ELEMENT.querySelectorAll(element, CHOICES)) > 0;

// Reads what has just been shown, since it may be gone by the end.
export const readNotices = () =>
  changes.touched.forEach((element) => {
    if (suspects.size < MAX_NOTICES) suspects.add(element);
    const small = notices.size < MAX_NOTICES && NODE.textContent(element).length <= 4 * MAX_NOTICE;
    const text = small ? shownText(element) : "";
    if (text && text.length <= MAX_NOTICE && !offersChoices(element)) notices.set(text, element);
    // One that is still fading in is read again.
    if (text || !small || !NODE.isConnected(element) || !isShown(element)) changes.touched.delete(element);
  });

export const goneNotices = () => {
  /** @type {string[]} */
  const gone = [];
  notices.forEach((element, text) => {
    // A number that counts up or down is not news at each of its steps.
    const shown = shownText(element);
    if (includes(shown, text) || shapeOf(shown) === shapeOf(text) || saysItWorks(text)) return;
    for (let i = 0; i < gone.length; i++) if (includes(gone[i], text)) return;
    add(gone, text);
  });
  return gone;
};

/** A skeleton with text in it is no placeholder but a layout, and so are its empty parts. @type {(sign: Element) => boolean} */
const isLayout = (sign) => {
  if (!ELEMENT.matches(sign, SKELETON) || ELEMENT.matches(sign, TURNING)) return false;
  for (let part = sign; part; part = NODE.parentElement(part))
    if (ELEMENT.matches(part, SKELETON) && renderedText(part).length > MAX_SIGN) return true;
  return false;
};

/** An idle progress bar often keeps its place, and hides only the part that moves. @type {(sign: Element) => boolean} */
const isAtWork = (sign) => {
  if (!isShown(sign, fully) || isLayout(sign)) return false;
  const parts = ELEMENT.querySelectorAll(sign, ':scope[role="progressbar"] > *');
  for (let i = 0; i < lengthOf(parts); i++) if (isShown(parts[i], fully)) return true;
  return lengthOf(parts) === 0;
};

/** @type {(root: Element | ShadowRoot) => boolean} */
const hasLoadingSign = (root) => {
  const query = NODE.nodeType(root) === 1 ? ELEMENT.querySelectorAll : queryShadow;
  const spinners = query(root, SPINNERS);
  for (let i = 0; i < lengthOf(spinners); i++)
    if (isAtWork(spinners[i]) && ELEMENT.clientHeight(spinners[i]) > 0) return true;
  const pictures = query(root, LABELLED_PICTURES);
  for (let i = 0; i < lengthOf(pictures); i++) {
    const label = ELEMENT.getAttribute(pictures[i], "aria-label") ?? ELEMENT.getAttribute(pictures[i], "alt");
    if (exec(ELLIPSIS, label) && saysItWorks(label) && isShown(pictures[i], fully)) return true;
  }
  const walker = DOCUMENT.createTreeWalker(document, root, 4);
  for (let node = nextNode(walker); node; node = nextNode(walker)) {
    const text = trim(NODE.nodeValue(node));
    const holder = NODE.parentElement(node) ?? SHADOW.host(NODE.parentNode(node));
    if (saysItWorks(text) && isShown(holder, fully) && !ELEMENT.closest(holder, "a")) return true;
  }
  return false;
};

export const isSparse = () => !round.load || renderedText(body()).length < MAX_SPARSE;

const { parse: parseDate, now: today } = Date;

// Whether the page shows a time so near that it would be told in seconds.
export const showsRecentTime = () => {
  const times = DOCUMENT.querySelectorAll(document, "[datetime]");
  for (let i = 0; i < lengthOf(times); i++) {
    const age = today() - parseDate(ELEMENT.getAttribute(times[i], "datetime"));
    if (age > -RECENT_MS && age < RECENT_MS) return true;
  }
  return false;
};

export const saysItForwards = () => !!exec(forwardingWords, renderedText(body()));

const isEmptyFrame = () => {
  let length = 0;
  const walker = DOCUMENT.createTreeWalker(document, body(), 5);
  for (let node = nextNode(walker); node && length <= MAX_SHELL; node = nextNode(walker)) {
    const holder = NODE.nodeType(node) === 1 ? node : NODE.parentElement(node);
    const size =
      holder === node ? (ELEMENT.matches(holder, FILLINGS) ? Infinity : 0) : trim(NODE.nodeValue(node)).length;
    if (size > 0 && isShown(holder) && !ELEMENT.closest(holder, FRAME)) length += size;
  }
  return length <= MAX_SHELL;
};

/** @type {(element: Element) => boolean} */
const isBlank = (element) => {
  if (!(element instanceof NativeHTMLElement) || ELEMENT.matches(element, FILLINGS) || renderedText(element))
    return false;
  const fillings = ELEMENT.querySelectorAll(element, FILLINGS);
  for (let i = 0; i < lengthOf(fillings); i++) if (isShown(fillings[i])) return false;
  return true;
};

/** Returns the large pane in the middle of the window. @type {() => Element | null} */
const middlePane = () => {
  const width = WINDOW.innerWidth(window);
  const height = WINDOW.innerHeight(window);
  let box = DOCUMENT.elementFromPoint(document, width / 2, height / 2);
  while (box && ELEMENT.clientWidth(box) * ELEMENT.clientHeight(box) < width * height * MIN_PANE)
    box = NODE.parentElement(box);
  return box;
};

// Whether an empty screen, or the pane that an application has yet to fill, takes up the middle of the window.
export const hasBlankMiddle = () => {
  const pane = middlePane();
  return !!pane && isBlank(pane);
};

// Whether a screen with a few words at most, and nothing to use, lies over the page.
export const hasSplash = () => {
  const pane = middlePane();
  if (!pane || getPropertyValue(styleOf(pane), "position") !== "fixed") return false;
  return renderedText(pane).length <= MAX_SIGN && lengthOf(ELEMENT.querySelectorAll(pane, USABLE)) === 0;
};

// Whatever it is called, a thing that turns for ever is a spinner.
const isSpinning = () => {
  let found = false;
  eachAnimation((animation) => {
    const effect = ANIMATION.effect(animation);
    if (found || !effect || !EFFECT.target(effect) || getComputedTiming(effect).endTime !== Infinity) return;
    const frames = EFFECT.getKeyframes(effect);
    const last = frames[frames.length - 1];
    found = (!!last?.rotate || includes(`${last?.transform}`, "rotate")) && isShown(EFFECT.target(effect), fully);
  });
  return found;
};

// Reports whether the page says that more is coming. After an action, only what the action showed counts.
export const looksLoading = () => {
  let found = false;
  if (!round.load) {
    suspects.forEach((element) => {
      const signs = wasPressed(element) ? `${SPINNERS},${WORKING}` : SPINNERS;
      found ||=
        NODE.isConnected(element) &&
        ((ELEMENT.matches(element, signs) && isAtWork(element)) || hasLoadingSign(element));
    });
    return found;
  }
  const roots = trees();
  if (!body() || hasLoadingSign(body())) return true;
  for (let i = 1; i < roots.length; i++) found ||= hasLoadingSign(/** @type {ShadowRoot} */ (roots[i]));
  if (found || (isSparse() && isSpinning())) return true;
  return window === top && roots.length === 1 && (renderedText(body()).length <= MAX_SHELL || isEmptyFrame());
};

/** @type {(effect: KeyframeEffect) => boolean} */
const movesOrReveals = (effect) => {
  // A loaded page is read wherever its parts are, so only what is still invisible is waited for.
  if (round.load) return !!EFFECT.target(effect) && +getPropertyValue(styleOf(EFFECT.target(effect)), "opacity") < 0.1;
  const frames = EFFECT.getKeyframes(effect);
  for (let i = 0; i < frames.length; i++) for (const name in frames[i]) if (!exec(paintOnly, name)) return true;
  return false;
};

// The round in which the last look saw an awaited animation, or 0.
let animatedIn = 0;

// Says whether this round has begun an animation that is awaited, and one whose end the page may be waiting for.
export const animationsDue = () => {
  const due = { awaited: false, latent: false };
  eachAnimation((animation) => {
    const effect = ANIMATION.effect(animation);
    if (due.awaited || !effect || ANIMATION.playState(animation) !== "running" || oldAnimations.has(animation)) return;
    const end = getComputedTiming(effect).endTime;
    if (typeof end !== "number") return;
    due.latent ||= end <= SLOW_ANIMATION_MS;
    due.awaited = end <= MAX_ANIMATION_MS && !EFFECT.pseudoElement(effect) && movesOrReveals(effect);
  });
  // An animation is over at once, but the page hears of that only with the next frame.
  const justEnded = animatedIn === round.id;
  animatedIn = due.awaited ? round.id : 0;
  due.awaited ||= justEnded;
  return due;
};
