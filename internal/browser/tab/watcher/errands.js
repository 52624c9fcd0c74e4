import { add, apply, hardened, listen, now, wrap } from "./builtins.js";
import { CHURN_MS, inRound, round } from "./round.js";
import { isSparse } from "./signs.js";
import { inInput, inRoutineTimer, runUnlessEndless } from "./timers.js";

// An errand that tells of its end is waited for this long. One that does not may bring something for this long.
const ERRAND_MS = 1000;
// One that tells of its end, and has not, may bring something for this long.
const SLOW_ERRAND_MS = 3500;
// Many messages to a worker get no reply.
const REPLY_MS = 500;
// A callback that is this many frames from the input is putting work off. A later one is an animation.
const DEFERRING_FRAMES = 4;
// More errands of one kind than this are a loop, which is not waited for.
const LOOP_ERRANDS = 10;

/** @typedef {Record<string, string[]>} Methods */

// What these start ends in a later frame or another thread. The first give a promise.
/** @type {Methods} */
const PROMISED = {
  Blob: ["text", "arrayBuffer"],
  CacheStorage: ["open", "match"],
  Clipboard: ["readText", "writeText"],
  Scheduler: ["postTask"],
  SubtleCrypto: [
    "digest",
    "importKey",
    "generateKey",
    "deriveBits",
    "deriveKey",
    "encrypt",
    "decrypt",
    "sign",
    "verify",
  ],
};
/** These end with an event. @type {Methods} */
const SIGNALLED = {
  FileReader: ["readAsText", "readAsDataURL", "readAsArrayBuffer"],
  IDBFactory: ["open"],
  IDBDatabase: ["transaction"],
  Worker: ["postMessage"],
};
const ENDINGS = ["loadend", "success", "complete", "abort", "error", "message"];
/** Nothing tells when these end. @type {Methods} */
const UNTOLD = { HTMLCanvasElement: ["toBlob"], ServiceWorker: ["postMessage"] };
/** These are over with the next frame, or are followed as requests. @type {Methods} */
const BRIEF = {
  IntersectionObserver: ["observe"],
  ResizeObserver: ["observe"],
  Document: ["startViewTransition"],
  History: ["back", "forward", "go"],
  XMLHttpRequest: ["open"],
  Response: ["json", "text"],
};

/** An errand is waited for until firmUntil, and may bring something until lastsUntil. @typedef {{name: string, firmUntil: number, lastsUntil: number}} Errand */

export const errands = {
  // The last round in which the page began one.
  round: 0,
  hasWorker: false,
  // When the page last sent a message through a port, which is how a framework splits a long rendering into tasks.
  queuedAt: -1,
  // The frame callback that is running.
  frame: /** @type {{round: number, depth: number} | null} */ (null),
};
/** This round's errands, each under the object or number that stands for it. @type {Map<unknown, Errand>} */
const open = hardened(new Map());
/** The kinds of errand that the page runs while nobody acts on it. @type {Set<string>} */
const habitual = hardened(new Set());

/** When this round first ran each kind of errand, and how often it has. @type {Map<string, {first: number, count: number}>} */
const uses = hardened(new Map());

/** Reports whether the errand is this round's. @type {(key: unknown, name: string, firm: number, lasts: number) => boolean} */
const beginErrand = (key, name, firm, lasts) => {
  errands.round = round.id;
  if (!inRound()) habitual.add(name);
  const caused = errands.frame ? errands.frame.round === round.id : inInput() || !habitual.has(name);
  if (!inRound() || inRoutineTimer() || !caused) return false;
  const time = now();
  const use = uses.get(name) ?? { first: time, count: 0 };
  uses.set(name, use);
  if (time - use.first > CHURN_MS) return false;
  open.set(key, { name, firmUntil: ++use.count > LOOP_ERRANDS ? 0 : time + firm, lastsUntil: time + lasts });
  return true;
};

/** @type {(table: Methods, call: (name: string, native: Function, self: any, args: any[]) => unknown) => void} */
const wrapAll = (table, call) => {
  for (const name in table) {
    const owner = /** @type {any} */ (window)[name]?.prototype;
    for (const method of table[name])
      if (owner?.[method]) wrap(owner, method, (native, self, args) => call(name, native, self, args));
  }
};

/** @type {(promise: unknown) => Promise<unknown>} */
const following = async (promise) => {
  try {
    return await promise;
  } finally {
    open.delete(promise);
  }
};

wrapAll(PROMISED, (name, native, self, args) => {
  const promise = apply(native, self, args);
  return beginErrand(promise, name, ERRAND_MS, SLOW_ERRAND_MS) ? following(promise) : promise;
});

/** @this {unknown} */
function endErrand() {
  open.delete(this);
}

wrapAll(SIGNALLED, (name, native, self, args) => {
  const result = apply(native, self, args);
  const toWorker = name === "Worker";
  errands.hasWorker ||= toWorker;
  const firm = toWorker ? (inInput() || round.load ? REPLY_MS : 0) : ERRAND_MS;
  if (beginErrand(result ?? self, name, firm, SLOW_ERRAND_MS))
    for (let i = 0; i < ENDINGS.length; i++) listen(result ?? self, ENDINGS[i], endErrand);
  return result;
});

wrapAll(UNTOLD, (name, native, self, args) => {
  beginErrand(name, name, 0, ERRAND_MS);
  return apply(native, self, args);
});

// A page without workers uses ports only to queue its own tasks.
wrap(MessagePort.prototype, "postMessage", (native, self, args) => {
  errands.queuedAt = now();
  if (errands.hasWorker && inInput()) beginErrand("MessagePort", "MessagePort", 0, ERRAND_MS);
  return apply(native, self, args);
});

/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const noteBrief = (native, self, args) => {
  errands.round = round.id;
  return apply(native, self, args);
};
wrapAll(BRIEF, (_, native, self, args) => noteBrief(native, self, args));
wrap(window, "requestIdleCallback", noteBrief);

wrap(window, "requestAnimationFrame", (native, self, args) => {
  const callback = args[0];
  if (typeof callback !== "function") return apply(native, self, args);
  const frame = { round: 0, depth: (errands.frame?.depth ?? 0) + 1 };
  /** @this {unknown} @param {unknown[]} given */
  args[0] = function (...given) {
    open.delete(id);
    errands.frame = frame;
    try {
      return runUnlessEndless(callback, this, given);
    } finally {
      errands.frame = null;
    }
  };
  const id = apply(native, self, args);
  if (beginErrand(id, "an animation", frame.depth <= DEFERRING_FRAMES ? ERRAND_MS : 0, ERRAND_MS))
    frame.round = round.id;
  return id;
});
wrap(window, "cancelAnimationFrame", (native, self, args) => {
  open.delete(args[0]);
  return apply(native, self, args);
});

// Reports whether a page that has had no idle moment since a time is working through tasks of its own, and not for ever.
/** @type {(since: number) => boolean} */
export const isWorking = (since) => {
  const use = uses.get("tasks") ?? { first: now(), count: 0 };
  if (errands.queuedAt < since || now() - use.first > SLOW_ERRAND_MS) return false;
  uses.set("tasks", use);
  return true;
};

export const forgetErrands = () => {
  errands.frame = null; // A callback that was stopped could not say that it had ended.
  open.clear();
  uses.clear();
};

// Sorts this round's errands into those that are awaited and those that may yet bring something.
// A loaded page that already shows much is not held up by any.
/** @type {(busy: string[], latent: string[]) => void} */
export const sortErrands = (busy, latent) => {
  const time = now();
  /** @type {boolean | undefined} */
  let sparse;
  open.forEach(({ name, firmUntil, lastsUntil }, key) => {
    if (time >= lastsUntil) {
      open.delete(key);
      return;
    }
    if (time < firmUntil) sparse ??= isSparse();
    add(time < firmUntil && sparse ? busy : latent, typeof key === "number" ? name : `a call to ${name}`);
  });
};
