import { add, apply, later, slice, wrap } from "./builtins.js";

// Each console line crosses two processes, so a flood would hold the page, and all replies, for minutes.
// Past BURST of weight, only the last lines are kept, and are printed once a second has passed.
const BURST = 500_000;
const LINE_WEIGHT = 500;
const SECOND_MS = 1000;
const KEPT_LINES = 100;
// The tab's log keeps less of a line than this.
const KEPT_LETTERS = 4000;

const output = console;
const warn = output.warn;
let weight = 0;
let heldCount = 0;
/** @type {{native: Function, args: unknown[]}[]} */
let held = [];

const release = () => {
  const first = heldCount > KEPT_LINES ? heldCount - KEPT_LINES : 0;
  if (first > 0) apply(warn, output, [`(porthole left out ${first} lines of a flood)`]);
  for (let i = first; i < heldCount; i++) apply(held[i % KEPT_LINES].native, output, held[i % KEPT_LINES].args);
  held = [];
  heldCount = weight = 0;
};

/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const throttled = (native, self, args) => {
  if (weight === 0) later(release, SECOND_MS);
  weight += LINE_WEIGHT;
  for (let i = 0; i < args.length; i++) if (typeof args[i] === "string") weight += args[i].length;
  if (weight <= BURST) return apply(native, self, args);
  /** @type {unknown[]} */
  const cut = [];
  for (let i = 0; i < args.length; i++)
    add(cut, typeof args[i] === "string" ? slice(args[i], 0, KEPT_LETTERS) : args[i]);
  held[heldCount++ % KEPT_LINES] = { native, args: cut };
};

for (const level of ["log", "info", "debug", "warn", "error", "trace", "dir", "table"]) wrap(output, level, throttled);
