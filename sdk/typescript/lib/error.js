/** @import { ActResult, Failure } from "../types/index.js" */

export class PortholeError extends Error {
  /**
   * @param {Failure} failure
   * @param {ActResult} [result]
   */
  constructor(failure, result) {
    super(`${failure.code}: ${failure.message}${failure.hint ? `. ${failure.hint}` : ""}`);
    this.name = "PortholeError";
    this.code = failure.code;
    this.hint = failure.hint;
    this.retryable = failure.retryable;
    this.details = failure.details;
    this.candidates = failure.details.candidates ?? [];
    this.result = result;
  }
}
