/**
 * @typedef {{type: string, id?: string, code?: string, cmp?: string, result?: boolean, state?: {lifecycle: string}}} Message
 * @typedef {{autoconsentSendMessage?: (message: Message) => void, autoconsentReceiveMessage?: (message: object) => Promise<void>}} Hooks
 * @typedef {(callback: () => void, delay?: number) => number} Timer
 */

/** The banner is already on screen, so a rule that knows it sees it at its first look, within these milliseconds. */
const popupPatience = 400;

/**
 * Runs autoconsent once, and returns the handle through which its messages are fetched.
 * @param {(setTimeout: Timer, requestIdleCallback: Timer) => void} load runs its bundle with these timers
 * @param {"optOut" | "optIn"} action
 * @param {string} rules as JSON
 */
export function drive(load, action, rules) {
  const hooks = /** @type {Hooks} */ (/** @type {unknown} */ (window));
  /** @type {Message[]} */
  const queue = [];
  let wake = () => {};
  let stopped = false;
  let started = false;
  let evaluating = 0;

  /** @param {Message} message */
  const pass = (message) => {
    queue.push(message);
    wake();
  };
  /** @param {object} message */
  const tell = async (message) => hooks.autoconsentReceiveMessage?.(message);
  /**
   * Every wait of a rule is on this timer, so that once it is stopped it clicks nothing more.
   * @type {Timer}
   */
  const timer = (callback, delay) => window.setTimeout(() => stopped || callback(), delay);
  const giveUp = () => {
    if (evaluating > 0) timer(giveUp, popupPatience);
    else if (!started) pass({ type: "end" });
  };

  hooks.autoconsentSendMessage = (message) => {
    if (message.type === "eval") {
      evaluating++;
      pass(message);
    } else if (message.type === "popupFound" && !started) {
      started = true;
      pass({ type: "started", cmp: message.cmp });
    } else if (message.type === `${action}Result`) {
      pass({ type: "end", result: Boolean(message.result) });
    } else if (message.state?.lifecycle === "nothingDetected") {
      pass({ type: "end" });
    } else if (message.state?.lifecycle === "cmpDetected") {
      timer(giveUp, popupPatience);
    }
  };
  delete hooks.autoconsentReceiveMessage;
  load(timer, (callback) => timer(callback));
  // Hiding a banner is no answer to it, so the rules that only hide are off.
  const config = { autoAction: action, enablePrehide: false, enableCosmeticRules: false, detectRetries: 0, logs: {} };
  tell({ type: "initResp", config, rules: JSON.parse(rules) });

  return {
    async next() {
      if (queue.length === 0) {
        await new Promise((resolve) => {
          wake = () => resolve(undefined);
        });
      }
      return queue.shift();
    },
    /**
     * @param {string} id
     * @param {boolean} result
     */
    answer(id, result) {
      evaluating--;
      tell({ type: "evalResp", id, result });
    },
    stop() {
      stopped = true;
      // A rule may hide the banner while it works. Left hidden, the banner would seem to be answered.
      document.getElementById("autoconsent-css-rules")?.remove();
    },
  };
}
