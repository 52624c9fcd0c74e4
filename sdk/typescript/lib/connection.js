// A `porthole pipe` process, and the calls that wait for its answers. Go's package pipe describes the messages.

/** @import { Socket } from "node:net" */
/** @import { ActResult, Failure } from "../types/index.js" */
/** @typedef {{ id?: number, result?: ActResult, error?: Failure }} Answer */

import { spawn } from "node:child_process";
import { findBinary } from "./binary.js";
import { PortholeError } from "./error.js";

/** The milliseconds in which the process must close its browser and save its profile, before it is killed. */
const endTime = 30_000;

/** @type {(code: string, message: string, hint: string) => Failure} */
const failure = (code, message, hint) => ({ code, message, hint, retryable: false, details: {} });

const closed = failure("bad_request", "this Porthole is closed", "Start another.");
const canceled = failure("canceled", "the call was aborted before it began", "");
const gone = failure(
  "browser_gone",
  "porthole's process has ended",
  "Start another Porthole. A step that was under way may have been done.",
);

export class Connection {
  // In a group of its own, so that a script that handles Ctrl+C keeps its browser. On Windows that would open a console.
  #child = spawn(findBinary(), ["pipe", "--json"], {
    stdio: ["pipe", "pipe", "inherit"],
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #lastID = 0;
  #unfinishedLine = "";
  /** Why no more calls are taken. @type {Failure | undefined} */
  #refusal;
  /** The error with which the process ended. @type {Failure | undefined} */
  #lastError;
  /** @type {Promise<void>} */
  #ended;

  constructor() {
    this.#child.stdin.on("error", () => {}); // The close event tells the calls of a process that has ended.
    this.#child.stdout.setEncoding("utf8").on("data", (text) => this.#read(text));
    this.#child.on("error", (error) => {
      this.#lastError = failure("internal", `porthole did not start: ${error.message}`, "Install the package again.");
    });
    this.#ended = new Promise((resolve) => {
      this.#child.on("close", () => {
        this.#refusal ??= this.#lastError ?? gone;
        for (const settle of this.#waiting.values()) settle({ error: this.#refusal });
        resolve();
      });
    });
  }

  /**
   * @param {string} call
   * @param {{ signal?: AbortSignal }} request
   * @param {unknown[]} words
   * @returns {Promise<unknown>}
   */
  async send(call, { signal, ...given }, words = []) {
    if (signal?.aborted) throw new PortholeError(canceled);
    if (this.#refusal) throw new PortholeError(this.#refusal);
    const id = ++this.#lastID;
    this.#write({ id, call, arguments: given, words, folder: process.cwd() });
    const cancel = () => this.#write({ id, call: "cancel" });
    signal?.addEventListener("abort", cancel);
    /** @type {Answer} */
    const answer = await new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.#holdScript();
    });
    signal?.removeEventListener("abort", cancel);
    this.#waiting.delete(id);
    this.#holdScript();
    if (answer.error) throw new PortholeError(answer.error, answer.result);
    return answer.result;
  }

  /** Ends the process, and throws what went wrong in that, such as a profile that could not be saved. */
  async close() {
    const wasRunning = !this.#refusal;
    this.#refusal = closed;
    this.#holdScript();
    this.#child.stdin.end();
    const limit = setTimeout(() => this.#child.kill("SIGKILL"), endTime);
    await this.#ended;
    clearTimeout(limit);
    if (wasRunning && this.#lastError) throw new PortholeError(this.#lastError);
  }

  /** Lets a script that waits for nothing end, although it has not closed its browser. */
  #holdScript() {
    const isAwaited = this.#waiting.size > 0 || this.#refusal === closed;
    const pipes = /** @type {Socket[]} */ ([this.#child.stdin, this.#child.stdout]);
    for (const handle of [this.#child, ...pipes]) isAwaited ? handle.ref() : handle.unref();
  }

  /** @param {object} message */
  #write(message) {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /**
   * Not readline, which also ends a line at separators that JSON may hold.
   * @param {string} text
   */
  #read(text) {
    const lines = text.split("\n");
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Answer} */
      const answer = JSON.parse(line);
      if (answer.id === undefined) this.#lastError = answer.error;
      else this.#waiting.get(answer.id)?.(answer);
    }
  }
}
