import { apply, currentEvent, exec, hardened, now, sourceOf, wrap } from "./builtins.js";
import { CHURN_MS, currentCause, isOwn, newCause, round, runCallback } from "./cause.js";
import { changes } from "./changes.js";
import { showsRecentTime } from "./signs.js";

// A one-off timer up to SHORT_MS is part of the answer; up to LONG_MS only behind a sign of loading.
const SHORT_MS = 1000;
const LONG_MS = 3500;
// A page that says "5 seconds ago" sets a timer this long to count on.
const TICK_MS = 1000;
// A later one, up to this, is named if nothing else came of an action. Longer ones mostly end an idle session.
const LATE_MS = 12000;
// A loaded page that shows little but such a sign is given longer.
const SPARSE_MS = 6500;
// A repeating timer this quick may be drawing something, and is followed for as long as it does.
const QUICK_MS = 250;
// A timer that has been set again this often is a loop, as is one that has used up SHORT_MS.
const LOOP_RUNS = 4;
const MAX_HABITS = 2000;
// A timer this quick, like a frame callback, draws an animation, in which nothing may change for STILL_MS.
// Loaded pages are full of timers that only look for something, so there only these get a first turn.
const FRAME_MS = 60;
export const STILL_MS = 400;
// A timer up to this long, in a callback that short, may be all that a page is for: to send its visitor on.
const FORWARD_MS = 30000;
const FORWARD_SOURCE = 300;
const navigation = /\blocation(\.href)?\s*=[^=]|\blocation\.(replace|assign)\(/;

/**
 * @typedef {object} Habit What one callback has done with one delay in this round.
 * @property {number} delay
 * @property {number} since When it was first set.
 * @property {number} set When it was last set.
 * @property {number} ran When it last ran.
 * @property {number} drew When it last changed the page.
 * @property {number} runs How often it has run since it last asked a server for something new.
 * @property {number} steps How often it has asked for something new.
 * @property {boolean} navigates
 * @property {Past} past
 */
/** What a callback has done with one delay in this round, over all its habits. @typedef {{ran: boolean, putOff: boolean}} Past */
/** @typedef {{habit: Habit, repeats: boolean}} Timer */

/** This round's timers. @type {Map<number, Timer>} */
const timers = hardened(new Map());
/** When each timer of up to SHORT_MS that repeats or is the page's own was set, or last ran. @type {Map<number, number>} */
const loops = hardened(new Map());
/** @type {Map<string, Habit>} */
const habits = hardened(new Map());
/** @type {Habit | null} */
let running = null;
const NativeUIEvent = UIEvent;

/** A habit ends when input sets its timer, or other code does after a rest. @type {(source: string, delay: number, from: Habit | null) => Habit} */
const habitOf = (source, delay, from) => {
  const key = `${delay}:${source.length}`;
  let habit = habits.get(key);
  const rested = habit && habit !== from && now() - habit.set > 2 * delay + STILL_MS;
  if (!habit || rested || currentEvent(window) instanceof NativeUIEvent) {
    if (habits.size > MAX_HABITS) habits.clear();
    const navigates = round.load && source.length <= FORWARD_SOURCE && !!exec(navigation, source);
    const past = habit?.past ?? { ran: false, putOff: false };
    habit = { delay, since: now(), set: 0, ran: -1, drew: -1, runs: 0, steps: 0, navigates, past };
    habits.set(key, habit);
  }
  habit.set = now();
  return habit;
};

/** @type {(id: number) => void} */
const forgetTimer = (id) => {
  timers.delete(id);
  loops.delete(id);
};

/** @type {(native: Function, self: unknown, args: any[], interval: boolean, code?: string) => unknown} */
const set = (native, self, args, interval, code = "") => {
  const callback = args[0];
  if (typeof callback !== "function") {
    const id = apply(native, self, args);
    // Code in a string cannot be wrapped, so a timer that ends just after it stands for it.
    if (!interval) set(native, self, [() => {}, args[1]], false, typeof callback === "string" ? callback : "");
    return id;
  }
  const from = currentCause();
  const delay = (typeof args[1] === "number" || typeof args[1] === "string" ? +args[1] : 0) || 0;
  const habit = isOwn(from) ? null : habitOf(code || sourceOf(callback), delay, from.habit);
  const repeats =
    !!habit && (interval || running === habit || habit.runs >= LOOP_RUNS || habit.runs * delay >= SHORT_MS);
  const cause = newCause(habit ? round.id : 0, habit, from.pushed);
  if (repeats) cause.framesSince = habit.since;
  /** @this {unknown} @param {unknown[]} given */
  args[0] = function (...given) {
    if (!interval) forgetTimer(id);
    else if (loops.has(id)) loops.set(id, now());
    if (habit) {
      habit.runs++;
      habit.ran = now();
      habit.past.ran = true;
    }
    running = habit;
    try {
      return runCallback(cause, callback, this, given);
    } finally {
      running = null;
    }
  };
  const id = apply(native, self, args);
  if (habit) timers.set(id, { habit, repeats });
  if (delay <= SHORT_MS && (interval || !habit || repeats)) loops.set(id, now());
  return id;
};

/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const clear = (native, self, args) => {
  const timer = timers.get(args[0]);
  if (timer) timer.habit.past.putOff = true;
  forgetTimer(args[0]);
  return apply(native, self, args);
};

wrap(window, "setTimeout", (native, self, args) => set(native, self, args, false));
wrap(window, "setInterval", (native, self, args) => set(native, self, args, true));
wrap(window, "clearTimeout", clear);
wrap(window, "clearInterval", clear);

export const forgetTimers = () => {
  running = null; // A callback that was stopped could not say that it had ended.
  timers.clear();
  habits.clear();
};

// Sorts this round's timers: one that is awaited, one that may end a wait, a loop or a late one that may,
// and the one of those that may still answer an action. Of a loaded page, it also names one that keeps being put off,
// and says how soon a timer may send the visitor on, and how soon one whose code says so will.
export const timersDue = () => {
  const due = {
    short: "",
    latent: "",
    late: "",
    putOff: "",
    long: false,
    unlikely: false,
    mayForward: Infinity,
    forwards: Infinity,
  };
  timers.forEach(({ habit, repeats }) => {
    const { delay } = habit;
    const age = now() - habit.since;
    if (round.load && delay <= FORWARD_MS) {
      const time = repeats ? age : delay;
      if (time < due.mayForward) due.mayForward = time;
      if (habit.navigates && !repeats && delay < due.forwards) due.forwards = delay;
    }
    if (delay > LONG_MS) {
      if (!repeats && delay <= LATE_MS) due.late = `a timer of ${delay} ms`;
      due.unlikely ||= round.load && !repeats && delay <= SPARSE_MS;
      return;
    }
    if (round.load && delay <= SHORT_MS && habit.past.putOff && age < SPARSE_MS) due.putOff = `a timer of ${delay} ms`;
    if (!repeats) {
      // A loading page keeps putting off what follows its drawing, such as saving its layout. Any content came of the first run.
      const tidies = round.load && delay > QUICK_MS && habit.past.ran && habit.past.putOff;
      const ticks = round.load && delay === TICK_MS && showsRecentTime();
      if (delay <= SHORT_MS && !tidies && !ticks) due.short = `a timer of ${delay} ms`;
      else {
        due.long = true;
        due.latent = `a timer of ${delay} ms`;
      }
      return;
    }
    due.unlikely ||= age < LONG_MS;
    if (age < CHURN_MS) due.latent ||= `a timer that repeats every ${delay} ms`;
    const animating = !round.load && delay <= FRAME_MS && habit.drew >= 0 && now() - habit.drew < STILL_MS;
    const drawing = habit.runs === 0 ? !round.load || delay <= FRAME_MS : animating || changes.at >= habit.ran;
    if (delay > QUICK_MS || !drawing) return;
    if (age < CHURN_MS) due.short = `a timer that repeats every ${delay} ms`;
    else if (habit.runs === 0 || changes.filledAt >= habit.ran) changes.tickedAt = now();
  });
  // A loop of the page's may be what acts on the input, as one that empties a queue does.
  const awaitsLoop = round.releasedAt > round.began && changes.round !== round.id;
  if (awaitsLoop && now() - round.releasedAt < 2 * SHORT_MS)
    loops.forEach((ran) => {
      if (ran <= round.releasedAt) due.latent ||= "the next turn of a loop";
    });
  return due;
};
