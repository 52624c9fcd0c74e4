import "./beacons.js";
import "./console.js";
import { add, DOCUMENT, defineProperty, isActive, later, NativePromise, now, WINDOW } from "./builtins.js";
import { holdDrawing, resumeDrawing } from "./bulk.js";
import { changes, flush, observeDocument } from "./changes.js";
import { askedForDownload } from "./downloads.js";
import { forgetErrands, isWorking, sortErrands } from "./errands.js";
import { indeterminateBoxes, revision } from "./revision.js";
import { round } from "./round.js";
import { animationsDue, forgetSigns, goneNotices, isSparse, looksLoading, readNotices } from "./signs.js";
import { disownTimers, timersDue } from "./timers.js";
import { AFTER_FIRST_FRAME, awaitTurn } from "./turn.js";

// A frame that is out of sight never paints, and a busy page is never idle.
const TURN_MS = 100;

const activation = navigator.userActivation;

/** @typedef {{busy: string[], restless: string[], latent: string[], transient: string[], stirred: number, download: boolean}} Report */

/** @type {(since: number, expecting: boolean) => Report} */
const report = (since, expecting) => {
  const found = /** @type {Report} */ ({
    __proto__: null,
    busy: [],
    restless: [],
    latent: [],
    transient: [],
    stirred: 0,
    download: askedForDownload(),
  });
  try {
    flush(false);
    const due = timersDue();
    if (due.short) add(found.busy, due.short);
    sortErrands(found.busy, found.latent);
    const onErrand = found.latent.length > 0;
    if (due.latent) add(found.latent, due.latent);
    found.stirred = changes.at;
    if (changes.at > since) add(found.busy, "the page keeps changing");
    else if (changes.tickedAt > round.began || (round.load && changes.counts && looksLoading()))
      add(found.restless, "the page keeps changing");
    readNotices();
    found.transient = goneNotices();
    if (found.busy.length > 0) return found;
    const animations = animationsDue();
    if (animations.latent) add(found.latent, "an animation");
    if (animations.awaited) add(found.busy, "an animation");
    else if ((expecting || due.long || ((due.unlikely || onErrand) && isSparse())) && looksLoading())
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
  flush(false);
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

const begin = () => {
  flush(true);
  observeDocument();
  round.id++;
  round.began = now();
  round.ended = round.load = false;
  disownTimers();
  forgetErrands();
  forgetSigns();
};

const end = () => {
  round.ended = true;
};

addEventListener("DOMContentLoaded", observeDocument, true);
defineProperty(globalThis, "__porthole", {
  value: Object.freeze({ begin, probe, end, revision, indeterminateBoxes, holdDrawing, resumeDrawing }),
});
