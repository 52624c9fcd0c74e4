import { apply, now, onFrame, onIdle, postTask, wrap } from "./builtins.js";
import { changes } from "./changes.js";
import { inRound, round } from "./round.js";

// What these start ends in a later frame or another process, and nothing tells when.
/** @type {Record<string, string[]>} */
const ERRANDS = {
  IntersectionObserver: ["observe"],
  ResizeObserver: ["observe"],
  Document: ["startViewTransition"],
  History: ["back", "forward", "go"],
  XMLHttpRequest: ["open"],
  Response: ["json", "text"],
  Blob: ["text", "arrayBuffer"],
  FileReader: ["readAsText", "readAsDataURL", "readAsArrayBuffer"],
  IDBFactory: ["open"],
  IDBDatabase: ["transaction"],
  CacheStorage: ["open", "match"],
  Clipboard: ["readText", "writeText"],
  SubtleCrypto: ["digest", "importKey", "encrypt", "decrypt", "sign"],
  Worker: ["postMessage"],
  ServiceWorker: ["postMessage"],
};

const turn = {
  // The last rounds in which the page began an errand, and in which a field took a new state.
  errand: 0,
  changedField: 0,
  /** The last input of a round, if that was the release of a button or key. @type {{round: number, drawnAt: number} | null} */
  release: null,
};

/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const noteErrand = (native, self, args) => {
  turn.errand = round.id;
  return apply(native, self, args);
};
wrap(window, "requestAnimationFrame", noteErrand);
wrap(window, "requestIdleCallback", noteErrand);
for (const name in ERRANDS) {
  const owner = /** @type {any} */ (window)[name]?.prototype;
  for (const method of ERRANDS[name]) if (owner?.[method]) wrap(owner, method, noteErrand);
}

/** @type {(event: Event) => void} */
const noteRelease = (event) => {
  if (!event.isTrusted || round.load || !inRound()) return;
  const release = { round: round.id, drawnAt: -1 };
  turn.release = release;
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
    postTask(() => (turn.errand === round.id ? afterFrame() : done()), { priority: "background" });
  const answered = changes.at > round.began || turn.changedField === round.id;
  const alone = window === top && !window[0];
  if (turn.errand === round.id || (!round.load && !(release?.round === round.id && answered && alone))) {
    afterFrame();
  } else if (release && release.drawnAt < 0) {
    onFrame(afterQueue);
  } else {
    afterQueue();
    return release?.drawnAt ?? now();
  }
  return now();
};
