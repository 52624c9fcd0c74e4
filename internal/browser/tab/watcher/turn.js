import { DOCUMENT, now, onFrame, onIdle, postTask } from "./builtins.js";
import { inRound, round } from "./cause.js";
import { changes } from "./changes.js";
import { errands } from "./errands.js";

// These load, or take the focus, only with a page's first frame.
export const AFTER_FIRST_FRAME = 'iframe[loading="lazy" i],[autofocus]';

export const turn = {
  // The last round in which a field took a new state.
  changedField: 0,
  /** The last input of a round, if that was the release of a button or key. @type {{round: number, drawnAt: number} | null} */
  release: null,
};

/** @type {(event: Event) => void} */
const noteRelease = (event) => {
  if (!event.isTrusted || round.load || !inRound()) return;
  const release = { round: round.id, drawnAt: -1 };
  turn.release = release;
  round.releasedAt = now();
  onFrame(() => {
    release.drawnAt = now();
  });
};
const forgetRelease = () => {
  turn.release = null;
};
const noteField = () => {
  turn.changedField = round.id;
};
for (const type of ["pointerup", "keyup"]) addEventListener(type, noteRelease, true);
for (const type of ["pointerdown", "pointermove", "keydown", "beforeinput"])
  addEventListener(type, forgetRelease, true);
addEventListener("input", noteField, true);

// Calls done once the page has drawn a frame and run what it has queued, and returns when that turn began.
// Without an errand, a page that has just loaded needs no frame, and one that has answered input needs only
// the frame that the input brought on.
/** @type {(done: () => void) => number} */
export const awaitTurn = (done) => {
  const { release } = turn;
  forgetRelease();
  const afterFrame = () => onFrame(() => onIdle(done));
  const afterQueue = () =>
    postTask(() => (errands.round === round.id ? afterFrame() : done()), { priority: "background" });
  const answered = changes.at > round.began || turn.changedField === round.id;
  const alone = window === top && !window[0];
  const needsFrame = round.load
    ? DOCUMENT.querySelector(document, AFTER_FIRST_FRAME)
    : !(release?.round === round.id && answered && alone);
  if (errands.round === round.id || needsFrame) {
    afterFrame();
  } else if (release && release.drawnAt < 0) {
    onFrame(afterQueue);
  } else {
    afterQueue();
    return release?.drawnAt ?? now();
  }
  return now();
};
