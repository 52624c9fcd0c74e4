import { apply, currentEvent, hardened, now, sourceOf, typeOfEvent, wrap } from "./builtins.js";
import { changes, flush } from "./changes.js";
import { CHURN_MS, inRound, round } from "./round.js";

// A one-off timer up to SHORT_MS is part of the answer; up to LONG_MS only behind a sign of loading.
const SHORT_MS = 1000;
const LONG_MS = 3500;
// A loaded page that shows little but such a sign is given longer.
const SPARSE_MS = 6500;
// A repeating timer this quick may be drawing something, and is followed for as long as it does.
const QUICK_MS = 250;
// Loaded pages are full of timers that only look for something, so fewer get a first turn.
const QUICK_AT_LOAD_MS = 60;
// A timer that has been set again this often is a loop, as is one that has used up SHORT_MS.
const LOOP_RUNS = 4;
const MAX_HABITS = 2000;

/** What one callback does with one delay. @typedef {{round: number, since: number, set: number, ran: number, runs: number, routine: boolean}} Habit */
/** @typedef {{habit: Habit, delay: number, round: number, repeats: boolean}} Timer */

/** @type {Map<number, Timer>} */
const timers = hardened(new Map());
/** @type {Map<string, Habit>} */
const habits = hardened(new Map());
/** @type {Timer | null} */
let running = null;
/** The callbacks that began and never ended. One that had to be stopped is not run again. @type {WeakSet<Function>} */
const unfinished = hardened(new WeakSet());
const NativeUIEvent = UIEvent;

/** @type {(callback: Function, self: unknown, args: unknown[]) => unknown} */
export const runUnlessEndless = (callback, self, args) => {
  if (unfinished.has(callback)) return;
  unfinished.add(callback);
  try {
    return apply(callback, self, args);
  } finally {
    unfinished.delete(callback);
  }
};

export const inRoutineTimer = () => running !== null && running.round !== round.id;

export const inInput = () => {
  const event = currentEvent(window);
  return (
    !!event?.isTrusted &&
    (event instanceof NativeUIEvent || typeOfEvent(event) === "change" || typeOfEvent(event) === "submit")
  );
};

/** @type {(callback: Function, delay: number) => Habit} */
const habitOf = (callback, delay) => {
  const key = `${delay}:${sourceOf(callback).length}`;
  const time = now();
  let habit = habits.get(key);
  if (!habit || time - habit.set > 2 * delay + LONG_MS || inInput()) {
    if (habits.size > MAX_HABITS) habits.clear();
    habit = { round: round.id, since: time, set: time, ran: -1, runs: 0, routine: false };
    habits.set(key, habit);
  } else if (!inRound()) {
    habit.routine = true;
  } else if (habit.round !== round.id) {
    habit.round = round.id;
    habit.since = time;
    habit.runs = 0;
  }
  habit.set = time;
  return habit;
};

/** @type {(native: Function, self: unknown, args: any[], interval: boolean) => unknown} */
const set = (native, self, args, interval) => {
  const callback = args[0];
  if (typeof callback !== "function") {
    const id = apply(native, self, args);
    // Code in a string cannot be wrapped, so a timer that ends just after it stands for it.
    if (!interval) set(native, self, [() => {}, args[1]], false);
    return id;
  }
  const delay = (typeof args[1] === "number" || typeof args[1] === "string" ? +args[1] : 0) || 0;
  const habit = habitOf(callback, delay);
  const routine = habit.routine || !inRound() || inRoutineTimer();
  const repeats = interval || running?.habit === habit || habit.runs >= LOOP_RUNS || habit.runs * delay >= SHORT_MS;
  const timer = { habit, delay, round: routine ? 0 : round.id, repeats };
  /** @this {unknown} @param {unknown[]} given */
  args[0] = function (...given) {
    if (!interval) timers.delete(id);
    flush(false);
    habit.runs++;
    habit.ran = now();
    running = timer;
    try {
      return runUnlessEndless(callback, this, given);
    } finally {
      running = null;
      flush(timer.round !== round.id);
    }
  };
  const id = apply(native, self, args);
  timers.set(id, timer);
  return id;
};

/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const clear = (native, self, args) => {
  timers.delete(args[0]);
  return apply(native, self, args);
};

wrap(window, "setTimeout", (native, self, args) => set(native, self, args, false));
wrap(window, "setInterval", (native, self, args) => set(native, self, args, true));
wrap(window, "clearTimeout", clear);
wrap(window, "clearInterval", clear);
// A call through a wrapper uses the heap, which tells a loop that waits for the clock from one that has no end.
wrap(Performance.prototype, "now", apply);

// What is ticking when an action begins is none of its doing.
export const disownTimers = () => {
  running = null; // A callback that was stopped could not say that it had ended.
  timers.forEach((timer) => {
    timer.habit.routine ||= timer.repeats || timer.habit.runs > 0;
  });
};

// Sorts this round's timers: one that is awaited, one that may end a wait, a loop or a late one that may,
// and the one of those that may still answer an action.
export const timersDue = () => {
  const due = { short: "", latent: "", long: false, unlikely: false };
  timers.forEach(({ habit, delay, round: id, repeats }) => {
    if (id !== round.id) return;
    if (delay > LONG_MS) {
      due.unlikely ||= round.load && !repeats && delay <= SPARSE_MS;
      return;
    }
    const age = now() - habit.since;
    if (!repeats) {
      if (delay <= SHORT_MS) due.short = `a timer of ${delay} ms`;
      else {
        due.long = true;
        due.latent = `a timer of ${delay} ms`;
      }
      return;
    }
    due.unlikely ||= age < LONG_MS;
    if (age < CHURN_MS) due.latent ||= `a timer that repeats every ${delay} ms`;
    const drawing = habit.runs === 0 ? !round.load || delay <= QUICK_AT_LOAD_MS : changes.at >= habit.ran;
    if (delay > QUICK_MS || !drawing) return;
    if (age < CHURN_MS) due.short = `a timer that repeats every ${delay} ms`;
    else if (habit.runs === 0 || changes.filledAt >= habit.ran) changes.tickedAt = now();
  });
  return due;
};
