import { add, apply, hardened, listen, MESSAGE, min, now, SOCKET, wrap, wrapConstructor } from "./builtins.js";
import { currentCause, followEvents, inAction, isOwn, newCause, replyTo, round } from "./cause.js";
import { changes } from "./changes.js";
import { shapeOf } from "./shape.js";

// Nothing says which message answers which, and many get no answer. So the next one to arrive is taken for the reply,
// unless it is like those that keep coming unasked.
// It is waited for this long, and for longer while the page shows nothing or says that it is loading.
const REPLY_MS = 500;
const SLOW_REPLY_MS = 3500;
// A page that shows little waits this long for a new socket's first message.
const FIRST_MS = 1000;
// What a page sends later in an exchange is often a receipt. It is given a few times as long as replies have taken.
const SLOWER = 4;
const MIN_REPLY_MS = 40;
// Messages that come this soon after the round's last one are still the round's.
const EXCHANGE_MS = 1000;
// The next message may be only a receipt, so more may come for this long. On a socket that has spoken unasked
// within CHATTY_MS it may be neither, and more may come for SLOW_REPLY_MS.
const AFTER_RECEIPT_MS = 1500;
const CHATTY_MS = 2000;
const MAX_SENT = 50;
// A message is routine once its like has gone the same way this often with no step behind it.
const ROUTINE = 2;
const MAX_SHAPES = 200;

/**
 * @typedef {object} Line What is known of one socket.
 * @property {string} url
 * @property {number} usedAt When a round last opened it, wrote to it or got a reply on it.
 * @property {number} unaskedAt When it last spoke unasked.
 * @property {number} slowest The longest that a reply has taken, or -1 before any message.
 * @property {Sent[]} unanswered
 * @property {Record<string, number>} shapes How often the like of each message has gone in or out with no step behind it.
 * @property {number} shapeCount
 */
/** A message is doubtful when one of the page's own loops sent it. @typedef {{url: string, answered: boolean, doubtful: boolean}} Sent */
/**
 * @typedef {object} Wait A wait for a message.
 * @property {number} since
 * @property {number} patience
 * @property {boolean} owed It is named if it does not come.
 * @property {number} asked How many more messages have gone out than have come back.
 */

/** @type {WeakMap<object, Line>} */
const lines = hardened(new WeakMap());
/** @type {Map<Line, Wait>} */
const waits = hardened(new Map());
/** @type {Sent[]} */
let sent = [];
// When the page last opened a socket or a stream.
let openedAt = -Infinity;

export const sentMessages = () => sent;

export const forgetSockets = () => {
  waits.clear();
  sent = [];
};

/** @type {(line: Line) => number} */
const usualTime = ({ slowest }) => min(MIN_REPLY_MS + SLOWER * slowest, REPLY_MS);

/** Binary messages all look alike, so they have no shape. @type {(way: "in" | "out", data: unknown) => string} */
const shapeOfMessage = (way, data) => (typeof data === "string" ? way + shapeOf(data) : "");

/** @type {(line: Line, shape: string) => void} */
const countShape = (line, shape) => {
  if (shape && (shape in line.shapes || line.shapeCount++ < MAX_SHAPES))
    line.shapes[shape] = (line.shapes[shape] ?? 0) + 1;
};

/** @type {(line: Line, doubtful: boolean) => void} */
const noteSent = (line, doubtful) => {
  if (sent.length >= MAX_SENT) return;
  const message = /** @type {Sent} */ ({ __proto__: null, url: line.url, answered: false, doubtful });
  add(sent, message);
  add(line.unanswered, message);
};

/** @type {(socket: object, line: Line, shape: string) => void} */
const received = (socket, line, shape) => {
  const time = now();
  const wait = waits.get(line);
  const keepsComing = time - line.unaskedAt < CHATTY_MS && line.shapes[shape] >= ROUTINE;
  if (keepsComing && !round.load) {
    line.unaskedAt = time;
    followEvents(socket, newCause(0));
    return;
  }
  for (let i = 0; i < line.unanswered.length; i++) line.unanswered[i].answered = true;
  line.unanswered = [];
  if (line.slowest < 0) line.slowest = 0;
  if (wait && wait.patience > 0) {
    followEvents(socket, newCause(round.id, null, true));
    line.usedAt = time;
    if (time - wait.since > line.slowest && time - wait.since < REPLY_MS) line.slowest = time - wait.since;
    const asked = wait.asked - 1;
    if (asked > 0) waits.set(line, { since: time, patience: usualTime(line), owed: false, asked });
    else waits.set(line, { since: wait.since, patience: 0, owed: false, asked: 0 });
  } else if (time - line.usedAt > EXCHANGE_MS) {
    line.unaskedAt = time;
    followEvents(socket, newCause(0));
  }
  if (!inAction()) countShape(line, shape);
};

wrapConstructor("WebSocket", (socket) => {
  const cause = currentCause();
  /** @type {Line} */
  const line = {
    url: SOCKET.url(socket),
    usedAt: now(),
    unaskedAt: -Infinity,
    slowest: -1,
    unanswered: [],
    shapes: {},
    shapeCount: 0,
  };
  openedAt = now();
  lines.set(socket, line);
  followEvents(socket, newCause(cause.round, null, true));
  if (!isOwn(cause)) waits.set(line, { since: now(), patience: round.load ? 1 : REPLY_MS, owed: false, asked: 0 });
  listen(socket, "message", (/** @type {Event} */ event) =>
    received(socket, line, shapeOfMessage("in", event.isTrusted && MESSAGE.data(event))),
  );
  listen(socket, "close", () => waits.delete(line));
});

wrap(WebSocket.prototype, "send", (native, self, args) => {
  const result = apply(native, self, args);
  const cause = currentCause();
  const line = lines.get(self);
  if (!line) return result;
  const shape = shapeOfMessage("out", args[0]);
  if (!inAction()) countShape(line, shape);
  else if (isOwn(cause) && shape && !(shape in line.shapes)) noteSent(line, true);
  if (isOwn(cause) || (cause.habit && cause.habit.runs > 1)) return result;
  line.usedAt = now();
  followEvents(self, newCause(round.id, null, true));
  const opens = line.slowest < 0 || !(round.load || cause.pushed);
  const wait = waits.get(line);
  const asked = (wait?.asked ?? 0) + 1;
  if (wait?.owed) wait.asked = asked;
  else waits.set(line, { since: now(), patience: opens ? REPLY_MS : usualTime(line), owed: opens, asked });
  if (opens && !round.load) noteSent(line, false);
  return result;
});

// The tab sees a stream's events itself.
wrapConstructor("EventSource", (stream) => {
  openedAt = now();
  followEvents(stream, replyTo(currentCause()));
});

// Adds the awaited messages to a report, and says whether there are any.
/** @type {(found: import("./watcher.js").Report, isSparse: () => boolean) => boolean} */
export const reportSockets = (found, isSparse) => {
  let listening = false;
  // A first message may be only a greeting.
  if (round.load && changes.at < openedAt && now() - openedAt < FIRST_MS && isSparse())
    add(found.busy, "news on a stream or a WebSocket");
  waits.forEach(({ since, patience, owed }, line) => {
    const age = now() - since;
    const unheard = round.load && line.slowest < 0;
    const first = unheard && isSparse();
    const name = `a ${unheard ? "first message" : "reply"} on a WebSocket`;
    const answered = patience === 0 && since - line.unaskedAt >= CHATTY_MS;
    const mayCome = age < (answered ? AFTER_RECEIPT_MS : SLOW_REPLY_MS);
    listening ||= mayCome || owed || isSparse();
    if (age < (first ? FIRST_MS : patience)) add(found.busy, name);
    else if (owed || unheard) add(found.restless, name);
    if (mayCome) add(found.latent, name);
  });
  return listening;
};
