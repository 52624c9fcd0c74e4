// The documented types of all this are in ../types.

/** @import { Options } from "../types/index.js" */

import { calls } from "./calls.js";
import { Connection } from "./connection.js";

export { findBinary } from "./binary.js";
export { PortholeError } from "./error.js";

export class Porthole {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    if (!(connection instanceof Connection)) throw new TypeError("Use `await Porthole.start(options)`.");
    this.#connection = connection;
  }

  /** @param {Options} options */
  static async start(options = {}) {
    const connection = new Connection();
    try {
      await connection.send("start", options);
    } catch (error) {
      await connection.close();
      throw error;
    }
    return new Porthole(connection);
  }

  close() {
    return this.#connection.close();
  }

  [Symbol.asyncDispose]() {
    return this.close();
  }

  static {
    for (const [method, call] of Object.entries(calls)) {
      /**
       * Takes a step's words, and then an object of arguments.
       * @this {Porthole}
       * @param {unknown[]} words
       */
      function send(...words) {
        const last = words.at(-1);
        // Not a list or a URL, which are words.
        if (Object.prototype.toString.call(last) !== "[object Object]") return this.#connection.send(call, {}, words);
        return this.#connection.send(call, /** @type {object} */ (last), words.slice(0, -1));
      }
      Object.defineProperty(Porthole.prototype, method, { value: send, writable: true, configurable: true });
    }
  }
}
