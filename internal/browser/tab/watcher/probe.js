import { add, DOCUMENT, defineProperty, isActive, later, NativePromise, now, WINDOW } from "./builtins.js";
import { holdDrawing, resumeDrawing } from "./bulk.js";
import { changes, flush, observeDocument } from "./changes.js";
import { revision } from "./revision.js";
import { round } from "./round.js";
import { forgetSigns, goneNotices, isAnimating, isSparse, looksLoading, readNotices } from "./signs.js";
import { disownTimers, timersDue } from "./timers.js";
import { awaitTurn } from "./turn.js";

// A frame that is out of sight never paints, and a busy page is never idle.
const TURN_MS = 100;

const activation = navigator.userActivation;

/** @typedef {{busy: string[], restless: string[], transient: string[]}} Report */

/** @type {(since: number, expecting: boolean) => Report} */
const report = (since, expecting) => {
  const found = /** @type {Report} */ ({ __proto__: null, busy: [], restless: [], transient: [] });
  try {
    flush(false);
    const due = timersDue();
    if (due.short) add(found.busy, due.short);
    if (changes.at > since) add(found.busy, "the page keeps changing");
    else if (changes.tickedAt > round.began || (round.load && changes.counts && looksLoading()))
      add(found.restless, "the page keeps changing");
    readNotices();
    found.transient = goneNotices();
    if (found.busy.length > 0) return found;
    if (isAnimating()) add(found.busy, "an animation");
    else if ((expecting || due.long || (due.unlikely && isSparse())) && looksLoading())
      add(found.busy, "the page says that it is loading");
  } catch {
    add(found.restless, "the page has replaced the built-ins that show whether it is busy");
  }
  return found;
};

/** Lets the page paint and run what it has queued, then says what it is doing. @type {(expecting: boolean) => Promise<Report> | Report | null} */
const probe = (expecting) => {
  flush(false);
  observeDocument();
  if (window !== top && WINDOW.innerWidth(window) * WINDOW.innerHeight(window) <= 1) return null;
  const stirred = window === top || changes.at > round.began || isActive(activation);
  if (!stirred || (round.load && !DOCUMENT.querySelector(document, "script"))) return report(now(), expecting);
  return new NativePromise((resolve) => {
    let done = false;
    const finish = () => {
      if (!done) resolve(report(since, expecting));
      done = true;
    };
    const since = awaitTurn(finish);
    later(finish, TURN_MS);
  });
};

const begin = () => {
  flush(true);
  observeDocument();
  round.id++;
  round.began = now();
  round.ended = round.load = false;
  disownTimers();
  forgetSigns();
};

const end = () => {
  round.ended = true;
};

addEventListener("DOMContentLoaded", observeDocument, true);
defineProperty(globalThis, "__porthole", {
  value: Object.freeze({ begin, probe, end, revision, holdDrawing, resumeDrawing }),
});
