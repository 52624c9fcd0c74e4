import { defaultPrevented, downloadRequest, listen } from "./builtins.js";
import { round } from "./cause.js";

// The browser says nothing of a link with a download attribute until its file begins to arrive.
/** @type {{event: Event, round: number} | undefined} */
let lastDownload;

listen(/** @type {any} */ (window).navigation, "navigate", (/** @type {Event} */ event) => {
  if (!round.load && downloadRequest(event) !== null) lastDownload = { event, round: round.id };
});

export const askedForDownload = () =>
  lastDownload !== undefined && lastDownload.round === round.id && !defaultPrevented(lastDownload.event);
