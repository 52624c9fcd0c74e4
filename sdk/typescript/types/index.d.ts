/// <reference lib="esnext.disposable" />

import { type ActResult, type Candidate, type ErrorDetails, type Failure, Methods, type Options } from "./api.js";

export type * from "./api.js";

/**
 * A browser with its tabs, cookies and refs.
 *
 * It is the script's own, and ends with it, unless `session` or `server` names another. A step's method throws
 * PortholeError if the step fails; `act` does not. Calls on different tabs run at once.
 */
export declare class Porthole extends Methods {
  private constructor();
  /** Checks the options. The browser starts when it is first needed, and is downloaded if the machine has none. */
  static start(options?: Options): Promise<Porthole>;
  /** Ends the script's own browser. A named session goes on. */
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

/** A call that was refused, or a step that failed. Branch on its code. */
export declare class PortholeError extends Error {
  constructor(failure: Failure, result?: ActResult);
  readonly code: string;
  /** What to do next. */
  readonly hint: string;
  /** Whether the same call may succeed later. It is never true once a step's input has reached the page. */
  readonly retryable: boolean;
  readonly details: ErrorDetails;
  /** The elements that may have been meant. */
  readonly candidates: Candidate[];
  /** For a step that failed: what it did, and what changed. */
  readonly result: ActResult | undefined;
}

/** Returns the path of the porthole binary: the one that PORTHOLE_BINARY names, else this package's own. */
export declare function findBinary(): string;
