import "./calls.js";
import "./clipboard.js";
import "./console.js";
import "./unread.js";
import { add, DOCUMENT, defineProperty, isActive, later, max, NativePromise, now, WINDOW } from "./builtins.js";
import { holdDrawing, resumeDrawing } from "./bulk.js";
import { forgetCause, round } from "./cause.js";
import { changes, flush, keepsChanging, observeDocument } from "./changes.js";
import { askedForDownload } from "./downloads.js";
import { errands, forgetErrands, isWorking, reportErrands } from "./errands.js";
import { forgetRequests } from "./requests.js";
import { indeterminateBoxes, revision } from "./revision.js";
import {
  animationsDue,
  forgetSigns,
  goneNotices,
  hasBlankMiddle,
  hasSplash,
  isSparse,
  looksLoading,
  readNotices,
  saysItForwards,
} from "./signs.js";
import { forgetSockets, reportSockets, sentMessages } from "./sockets.js";
import { tickers } from "./tickers.js";
import { forgetTimers, timersDue } from "./timers.js";
import { forgetTraces, readTraces, tracedNodes } from "./traces.js";
import { AFTER_FIRST_FRAME, awaitTurn, turn } from "./turn.js";

// A page that sends its visitor on this soon is followed, and one that does so later is only named.
const FORWARD_MS = 5500;
// A frame that is out of sight never paints, and a busy page is never idle.
const TURN_MS = 100;

// Whether a loading page shows little costs a layout, so only one that has taken this long is asked.
const SLOW_MS = 4000;

const isSlow = () => round.load && now() - round.began > SLOW_MS;

const activation = navigator.userActivation;

/**
 * @typedef {object} Report The tab's type of this name explains it.
 * @property {string[]} busy
 * @property {string[]} restless
 * @property {string[]} latent
 * @property {string[]} transient
 * @property {string[]} ownFrames
 * @property {import("./sockets.js").Sent[]} sent
 * @property {number} stirred
 * @property {boolean} download
 * @property {boolean} workers
 * @property {boolean} sparse
 * @property {boolean} onlyTicks
 */

/** @type {(found: Report, due: ReturnType<typeof timersDue>, sparse: () => boolean) => void} */
const reportForwarding = (found, due, sparse) => {
  if (due.mayForward === Infinity || window !== top || (due.forwards === Infinity && !sparse())) return;
  const says = saysItForwards();
  const time = says && sparse() ? due.mayForward : due.forwards;
  if (time === Infinity) return;
  add(time <= FORWARD_MS && (says || sparse()) ? found.busy : found.restless, "a redirect by script");
};

/** @type {(since: number, expecting: boolean) => Report} */
const report = (since, expecting) => {
  const found = /** @type {Report} */ ({
    __proto__: null,
    busy: [],
    restless: [],
    latent: [],
    transient: [],
    ownFrames: changes.ownFrames,
    sent: sentMessages(),
    stirred: 0,
    download: askedForDownload(),
    workers: errands.workerRound === round.id,
    sparse: false,
    onlyTicks: false,
  });
  /** @type {boolean | undefined} */
  let known;
  const sparse = () => (known ??= isSparse());
  try {
    flush();
    const due = timersDue();
    if (due.short) add(found.busy, due.short);
    reportErrands(found, sparse);
    const onErrand = found.latent.length > 0;
    const listening = reportSockets(found, sparse) || expecting;
    if (due.latent) add(found.latent, due.latent);
    found.stirred = max(changes.at, changes.roundAt);
    if (changes.at > since) add(found.busy, "the page keeps changing");
    else if (keepsChanging() || (round.load && changes.counts && looksLoading()))
      add(found.restless, "the page keeps changing");
    readNotices();
    found.transient = goneNotices();
    found.sparse = (expecting || isSlow()) && sparse();
    if (found.busy.length > 0) return found;
    found.onlyTicks = changes.round !== round.id && turn.changedField !== round.id && tickers(now()).length > 0;
    reportForwarding(found, due, sparse);
    const animations = animationsDue();
    if (animations.latent) add(found.latent, "an animation");
    if (animations.awaited) add(found.busy, "an animation");
    else if (due.putOff && window === top && sparse() && hasBlankMiddle()) add(found.busy, due.putOff);
    else if (round.load && due.long && window === top && sparse() && hasSplash()) add(found.busy, "a splash screen");
    else if ((listening || due.long || ((due.unlikely || onErrand) && sparse())) && looksLoading())
      add(found.busy, "the page says that it is loading");
  } catch {
    add(found.restless, "the page has replaced the built-ins that show whether it is busy");
  }
  return found;
};

// A frame that cannot be seen shows nothing itself, but may be about to answer its parent.
const reportUnseen = () => {
  const due = timersDue();
  return { __proto__: null, latent: due.short ? [due.short] : [] };
};

/** Lets the page paint and run what it has queued, then says what it is doing. @type {(expecting: boolean) => Promise<Report> | Partial<Report>} */
const probe = (expecting) => {
  round.awaited = true;
  flush();
  observeDocument();
  if (window !== top && WINDOW.innerWidth(window) * WINDOW.innerHeight(window) <= 1) return reportUnseen();
  const stirred = window === top || changes.at > round.began || isActive(activation);
  if (!stirred || (round.load && !DOCUMENT.querySelector(document, `script,${AFTER_FIRST_FRAME}`)))
    return report(now(), expecting);
  return new NativePromise((resolve) => {
    let done = false;
    /** @type {(idle: boolean) => void} */
    const finish = (idle) => {
      if (done) return;
      done = true;
      const found = report(since, expecting);
      if (!idle && isWorking(asked)) add(found.busy, "the page's scripts are still running");
      resolve(found);
    };
    const asked = now();
    const since = awaitTurn(() => finish(true));
    later(() => finish(false), TURN_MS);
  });
};

// Keeps a slow load's round from ending by itself, and says whether the page has yet to show what it is for.
const attend = () => {
  round.awaited = true;
  return { __proto__: null, sparse: isSlow() && isSparse() };
};

// Names the work of an action that may yet do something, though it is no longer waited for.
const putOff = () => timersDue().late || (errands.workerRound === round.id ? "work for a worker" : "");

const begin = () => {
  round.ended = true;
  forgetCause();
  flush();
  observeDocument();
  round.id++;
  round.began = now();
  round.ended = round.load = false;
  round.awaited = true;
  changes.ownFrames = [];
  forgetTimers();
  forgetErrands();
  forgetRequests();
  forgetSockets();
  forgetSigns();
  forgetTraces();
};

const end = () => {
  round.ended = true;
};

addEventListener("DOMContentLoaded", observeDocument, true);
defineProperty(globalThis, "__porthole", {
  value: Object.freeze({
    attend,
    begin,
    probe,
    end,
    revision,
    indeterminateBoxes,
    tickers: () => tickers(now()),
    readTraces: () => readTraces(putOff()),
    tracedNodes,
    holdDrawing,
    resumeDrawing,
  }),
});
