import { apply, hardened, NativeRequest, NativeURL, now, REQUEST, URL_PARTS, wrap } from "./builtins.js";
import { currentCause, followEvents, followPromise, isOwn, portholeOwn, replyTo } from "./cause.js";
import { changes } from "./changes.js";
import { noteWork } from "./errands.js";

/** @import { Cause, Caller } from "./cause.js" */

// The tab follows requests by the browser's events. What only the page knows of one, its cause, is told
// by the name of the function that sends it.

// A timer this slow paces a loop. A quicker one only lets the page draw between two steps.
const PACE_MS = 100;
// A round that has asked the same thing this often is polling: with pauses, and without.
const PACED_REPEATS = 3;
const REPEATS = 10;
// A timer that has asked for something new in this many of its runs is polling with a counter.
const PACED_STEPS = 8;
const MAX_QUESTION = 2000;
// A number this long is a time or a random one, and does not make a question new.
const NONCE_DIGITS = 10;

/** @type {Caller} */
const portholeBeacon = (native, self, args) => apply(native, self, args);
/** @type {Caller} */
const portholePoll = (native, self, args) => apply(native, self, args);

/** How often this round has asked each question. @type {Map<string, number>} */
const asked = hardened(new Map());
/** @type {WeakMap<object, unknown>} */
const addresses = hardened(new WeakMap());

export const forgetRequests = () => asked.clear();

/** Returns what a request asks, or "" if that cannot be read. @type {(address: unknown, body: unknown) => string} */
const questionOf = (address, body) => {
  let url = address instanceof NativeURL ? URL_PARTS.href(address) : address;
  if (address instanceof NativeRequest && REQUEST.method(address) === "GET") url = REQUEST.url(address);
  const content = body ?? "";
  if (typeof url !== "string" || typeof content !== "string" || url.length + content.length > MAX_QUESTION) return "";
  const text = `${url} ${content} `;
  let question = "";
  let digits = "";
  for (let i = 0; i < text.length; i++) {
    if (text[i] >= "0" && text[i] <= "9") digits += text[i];
    else {
      question += (digits.length < NONCE_DIGITS ? digits : "") + text[i];
      digits = "";
    }
  }
  return question;
};

/** Tells a loop from a chain of requests, in which each asks for something new. @type {(cause: Cause, question: string) => boolean} */
const isPolling = ({ habit }, question) => {
  const times = question ? (asked.get(question) ?? 0) : 0;
  asked.set(question, times + 1);
  if (!habit || habit.delay < PACE_MS) return times >= REPEATS;
  if (times === 0 && habit.runs > 0 && habit.steps++ < PACED_STEPS) habit.runs = 0;
  return times >= PACED_REPEATS || habit.runs > PACED_REPEATS;
};

/** @type {(cause: Cause, address: unknown, body: unknown) => Caller} */
const senderFor = (cause, address, body) => {
  if (isOwn(cause)) return portholeOwn;
  if (isPolling(cause, questionOf(address, body))) return portholePoll;
  changes.askedAt = now();
  return apply;
};

wrap(window, "fetch", (native, self, args) => {
  const cause = currentCause();
  const unread = args[1]?.keepalive || args[1]?.mode === "no-cors";
  const send = unread && !isOwn(cause) ? portholeBeacon : senderFor(cause, args[0], args[1]?.body);
  return followPromise(send(native, self, args), replyTo(cause));
});

wrap(Navigator.prototype, "sendBeacon", (native, self, args) =>
  (isOwn(currentCause()) ? portholeOwn : apply)(native, self, args),
);

wrap(XMLHttpRequest.prototype, "open", (native, self, args) => {
  const result = apply(native, self, args);
  addresses.set(self, args[1]);
  return result;
});

wrap(XMLHttpRequest.prototype, "send", (native, self, args) => {
  const cause = currentCause();
  noteWork();
  followEvents(self, replyTo(cause));
  return senderFor(cause, addresses.get(self), args[0])(native, self, args);
});

/** @type {Caller} */
const readBody = (native, self, args) => {
  noteWork();
  return followPromise(apply(native, self, args), currentCause());
};
for (const method of ["json", "text", "blob", "arrayBuffer"]) wrap(Response.prototype, method, readBody);
wrap(ReadableStreamDefaultReader.prototype, "read", readBody);
