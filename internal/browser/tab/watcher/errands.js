import { add, apply, CHANNEL, hardened, includes, listen, max, now, wrap, wrapConstructor } from "./builtins.js";
import { currentCause, followEvents, followPromise, isOwn, replyTo, round, runCallback } from "./cause.js";
import { changes } from "./changes.js";
import { STILL_MS } from "./timers.js";

/** @import { Cause } from "./cause.js" */

// An errand is work that a page hands to the browser or a worker, other than a timer or a request.
// An errand that tells of its end is waited for this long. One that does not may bring something for this long.
const ERRAND_MS = 1000;
// One that tells of its end, and has not, may bring something for this long.
const SLOW_ERRAND_MS = 3500;
// Many messages to a worker get no reply.
const REPLY_MS = 500;
// A callback that is this many frames from the input is putting work off. A later one is an animation,
// which is waited for as long as one in CSS is.
const DEFERRING_FRAMES = 4;
const ANIMATION_MS = 1100;
// More errands of one kind than this are a loop, which is not waited for.
const LOOP_ERRANDS = 10;
// A port whose other end has gone to a worker never hears the messages that are queued for it here.
const MAX_QUEUED = 100;

/** @typedef {Record<string, string[]>} Methods */

// What these start ends in a later frame or another thread. The first give a promise.
/** @type {Methods} */
const PROMISED = {
  Blob: ["text", "arrayBuffer"],
  CacheStorage: ["open", "match"],
  Clipboard: ["readText", "write", "writeText"],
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
};
const ENDINGS = ["loadend", "success", "complete", "abort", "error", "message"];
/** Nothing tells when these end. @type {Methods} */
const UNTOLD = { HTMLCanvasElement: ["toBlob"], ServiceWorker: ["postMessage"] };
/** These are over with the next frame. @type {Methods} */
const BRIEF = {
  IntersectionObserver: ["observe"],
  ResizeObserver: ["observe"],
  Document: ["startViewTransition"],
  History: ["back", "forward", "go"],
};

/** An errand is waited for until firmUntil, and may bring something until lastsUntil. @typedef {{name: string, firmUntil: number, lastsUntil: number}} Errand */

export const errands = {
  // The last round in which the page put off any work, and the last that gave some to a worker.
  round: 0,
  workerRound: 0,
  hasWorker: false,
  // When the round last sent a message through a port, which is how a framework splits a long rendering into tasks.
  queuedAt: -1,
};
/** This round's errands, each under the object or number that stands for it. @type {Map<unknown, Errand>} */
const open = hardened(new Map());

/** When this round first ran each kind of errand, and how often it has. @type {Map<string, {first: number, count: number}>} */
const uses = hardened(new Map());

// What the page has put off, for whatever cause, may show the round's effect with the next frame.
export const noteWork = () => {
  errands.round = round.id;
};

/** Returns the errand's cause. @type {(key: unknown, name: string, firm: number, lasts: number) => Cause} */
const beginErrand = (key, name, firm, lasts) => {
  noteWork();
  const cause = currentCause();
  if (isOwn(cause)) return cause;
  const time = now();
  const use = uses.get(name) ?? { first: time, count: 0 };
  uses.set(name, use);
  const looping = ++use.count > LOOP_ERRANDS;
  if (!looping || time - use.first < SLOW_ERRAND_MS)
    open.set(key, { name: `a call to ${name}`, firmUntil: looping ? 0 : time + firm, lastsUntil: time + lasts });
  return cause;
};

/** @type {(table: Methods, call: (name: string, native: Function, self: any, args: any[]) => unknown) => void} */
const wrapAll = (table, call) => {
  for (const name in table) {
    const owner = /** @type {any} */ (window)[name]?.prototype;
    for (const method of table[name])
      if (owner?.[method]) wrap(owner, method, (native, self, args) => call(name, native, self, args));
  }
};

/** @type {(cause: Cause, callback: unknown) => unknown} */
const withCause = (cause, callback) =>
  typeof callback === "function"
    ? (/** @type {unknown[]} */ ...given) => runCallback(cause, callback, undefined, given)
    : callback;

wrapAll(PROMISED, (name, native, self, args) => {
  const cause = currentCause();
  if (name === "Scheduler") args[0] = withCause(cause, args[0]);
  const promise = apply(native, self, args);
  beginErrand(promise, name, ERRAND_MS, SLOW_ERRAND_MS);
  return followPromise(promise, cause, () => open.delete(promise));
});

/** @this {unknown} */
function endErrand() {
  open.delete(this);
}

/** @type {(target: object, name: string, firm: number) => void} */
const beginSignalled = (target, name, firm) => {
  followEvents(target, replyTo(beginErrand(target, name, firm, SLOW_ERRAND_MS)));
  if (open.has(target)) for (let i = 0; i < ENDINGS.length; i++) listen(target, ENDINGS[i], endErrand);
};

wrapAll(SIGNALLED, (name, native, self, args) => {
  const result = apply(native, self, args);
  beginSignalled(result ?? self, name, ERRAND_MS);
  return result;
});

/** @type {(target: object, firm: number) => void} */
const askWorker = (target, firm) => {
  errands.hasWorker = true;
  if (!isOwn(currentCause())) errands.workerRound = round.id;
  beginSignalled(target, "Worker", firm);
};

// A loaded page starts workers that have nothing to say until later.
wrapConstructor("Worker", (worker) => askWorker(worker, round.load ? 0 : REPLY_MS));
wrapConstructor("SharedWorker", (worker) => askWorker(worker.port, round.load ? 0 : REPLY_MS));
wrap(Worker.prototype, "postMessage", (native, self, args) => {
  const result = apply(native, self, args);
  askWorker(self, REPLY_MS);
  return result;
});

wrap(BroadcastChannel.prototype, "postMessage", (native, self, args) => {
  const result = apply(native, self, args);
  if (errands.hasWorker && !round.load) askWorker(self, 0);
  return result;
});

wrapAll(UNTOLD, (name, native, self, args) => {
  beginErrand(name, name, 0, ERRAND_MS);
  return apply(native, self, args);
});

/** The causes of the messages that each port has sent, and its other end has yet to hear. @type {WeakMap<object, {causes: Cause[], sent: number, heard: number}>} */
const queues = hardened(new WeakMap());

/** @type {(from: object, to: object) => void} */
const followPort = (from, to) => {
  const queue = { causes: /** @type {Cause[]} */ ([]), sent: 0, heard: 0 };
  queues.set(from, queue);
  listen(to, "message", () => {
    if (queue.heard < queue.sent) followEvents(to, queue.causes[queue.heard++ % MAX_QUEUED]);
  });
};

wrapConstructor("MessageChannel", (channel) => {
  followPort(CHANNEL.port1(channel), CHANNEL.port2(channel));
  followPort(CHANNEL.port2(channel), CHANNEL.port1(channel));
});

wrap(MessagePort.prototype, "postMessage", (native, self, args) => {
  const result = apply(native, self, args);
  const cause = currentCause();
  const queue = queues.get(self);
  if (queue) queue.causes[queue.sent++ % MAX_QUEUED] = cause;
  followEvents(self, replyTo(cause));
  if (isOwn(cause)) return result;
  errands.queuedAt = now();
  // A page without workers uses ports only to queue its own tasks, which are heard at once.
  if (errands.hasWorker && !round.load && (!queue || queue.heard === 0)) askWorker(self, 0);
  return result;
});

wrapAll(BRIEF, (_, native, self, args) => {
  noteWork();
  return apply(native, self, args);
});

wrap(window, "requestIdleCallback", (native, self, args) => {
  noteWork();
  args[0] = withCause(currentCause(), args[0]);
  return apply(native, self, args);
});

wrap(window, "requestAnimationFrame", (native, self, args) => {
  const callback = args[0];
  if (typeof callback !== "function") return apply(native, self, args);
  noteWork();
  const time = now();
  const cause = replyTo(currentCause());
  const { frames, framesSince } = currentCause();
  cause.frames = frames + 1;
  cause.framesSince = framesSince === Infinity ? time : framesSince;
  /** @this {unknown} @param {unknown[]} given */
  args[0] = function (...given) {
    open.delete(id);
    return runCallback(cause, callback, this, given);
  };
  const id = apply(native, self, args);
  const age = time - cause.framesSince;
  if (!isOwn(cause) && age < SLOW_ERRAND_MS) {
    const animating = !round.load && (age < STILL_MS || time - changes.at < STILL_MS);
    const awaited = age < ANIMATION_MS && (cause.frames <= DEFERRING_FRAMES || animating);
    open.set(id, { name: "an animation", firmUntil: awaited ? time + ERRAND_MS : 0, lastsUntil: time + ERRAND_MS });
  }
  return id;
});
wrap(window, "cancelAnimationFrame", (native, self, args) => {
  open.delete(args[0]);
  return apply(native, self, args);
});

// Reports whether a page that has had no idle moment since a time is working through tasks of its own.
// Those that have drawn nothing for long are a loop.
/** @type {(since: number) => boolean} */
export const isWorking = (since) => {
  const use = uses.get("tasks") ?? { first: now(), count: 0 };
  if (errands.queuedAt < since || now() - max(use.first, changes.filledAt) > SLOW_ERRAND_MS) return false;
  uses.set("tasks", use);
  return true;
};

export const forgetErrands = () => {
  open.clear();
  uses.clear();
};

// Sorts this round's errands into those that are awaited and those that may yet bring something.
// A loaded page that already shows much is held up only by its own stored data.
/** @type {(found: import("./watcher.js").Report, isSparse: () => boolean) => void} */
export const reportErrands = (found, isSparse) => {
  const time = now();
  open.forEach(({ name, firmUntil, lastsUntil }, key) => {
    if (time >= lastsUntil) open.delete(key);
    else add(time < firmUntil && (includes(name, "IDB") || isSparse()) ? found.busy : found.latent, name);
  });
};
