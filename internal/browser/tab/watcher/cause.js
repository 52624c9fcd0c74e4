import { apply, currentEvent, hardened, now, targetOfEvent, wrap } from "./builtins.js";

// Whatever a page runs has a cause: the present round, or something that began before it, which is the page's own doing.
// A callback has the cause of the code that scheduled it, and a reply that of the code that asked. Code that is entered
// in a way that is not followed, as an input handler is, counts as the round's, so a doubt never hides an effect.

// How long a page may keep changing before that is its habit and not an answer on its way.
export const CHURN_MS = 1500;
// A round that nobody waits for, as after a person's navigation, ends by itself.
const ROUND_MS = 15000;
// Nothing tells when a callback's promises have all run, so its cause is kept for this many of them in a row.
const PROMISE_STEPS = 100;

// A round is one load or one action. releasedAt is when a button or key last came up in one.
export const round = { id: 1, began: now(), ended: false, load: true, awaited: false, releasedAt: -Infinity };

export const inRound = () => !round.ended && (round.awaited || now() - round.began < ROUND_MS);

/**
 * @typedef {object} Cause
 * @property {number} round
 * @property {import("./timers.js").Habit | null} habit The last timer on the way here.
 * @property {number} frames How many frame callbacks in a row led here.
 * @property {number} framesSince When the first of them was asked for.
 * @property {boolean} pushed It came by a socket, which also carries what nobody asked for.
 */

/** @type {(id: number, habit?: Cause["habit"], pushed?: boolean) => Cause} */
export const newCause = (id, habit = null, pushed = false) => ({
  round: id,
  habit,
  frames: 0,
  framesSince: Infinity,
  pushed,
});

/** The cause of a reply, which begins no further frame of an animation. @type {(cause: Cause) => Cause} */
export const replyTo = (cause) => newCause(cause.round, cause.habit, cause.pushed);

/** @type {{cause: Cause} | null} */
let entered = null;
/** @type {WeakMap<object, Cause>} */
const eventCauses = hardened(new WeakMap());

/** @type {() => Cause} */
export const currentCause = () => {
  if (entered) return entered.cause;
  const event = currentEvent(window);
  return (event && eventCauses.get(targetOfEvent(event))) || newCause(inRound() ? round.id : 0);
};

/** @type {(cause: Cause) => boolean} */
export const isOwn = (cause) => cause.round !== round.id || !inRound();

export const inAction = () => !round.load && inRound();
export const byAction = () => inAction() && !isOwn(currentCause());

/** Gives a cause to the code that runs from now on, and to the promises that it settles. @type {(cause: Cause) => Promise<void>} */
export const enter = async (cause) => {
  const entry = { cause };
  entered = entry;
  for (let i = 0; i < PROMISE_STEPS && entered === entry; i++) await 0;
  if (entered === entry) entered = null;
};

// A callback that was stopped could not say that it had ended.
export const forgetCause = () => {
  entered = null;
};

/** Gives a cause to the handlers of an object's events. @type {(target: object, cause: Cause) => void} */
export const followEvents = (target, cause) => {
  eventCauses.set(target, cause);
};

/** Gives a cause to what waits for a promise. @type {(promise: unknown, cause: Cause, ended?: () => void) => Promise<unknown>} */
export const followPromise = async (promise, cause, ended) => {
  try {
    return await promise;
  } finally {
    ended?.();
    enter(cause);
  }
};

/** @typedef {(native: Function, self: unknown, args: unknown[]) => unknown} Caller */

/** The browser tells the tab which functions were running when a request began, so this name marks the request. @type {Caller} */
export const portholeOwn = (native, self, args) => apply(native, self, args);

/** The callbacks that began and never ended. One that had to be stopped is not run again. @type {WeakSet<Function>} */
const unfinished = hardened(new WeakSet());

/** @type {(cause: Cause, callback: Function, self: unknown, args: unknown[]) => unknown} */
export const runCallback = (cause, callback, self, args) => {
  if (unfinished.has(callback)) return;
  unfinished.add(callback);
  enter(cause);
  try {
    return (isOwn(cause) ? portholeOwn : apply)(callback, self, args);
  } finally {
    unfinished.delete(callback);
  }
};

// What follows the answer to a question belongs to the round that answered it, however long that took.
// A loop of dialogs can also be interrupted only where it enters a function such as this one.
for (const question of ["alert", "confirm", "prompt"]) {
  wrap(window, question, (native, self, args) => {
    const answer = apply(native, self, args);
    if (question === "alert" && isOwn(currentCause())) return answer;
    round.began = now();
    round.awaited &&= !round.ended;
    round.ended = false;
    enter(newCause(round.id));
    return answer;
  });
}
