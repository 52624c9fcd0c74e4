// The side panel: the journal, and the map as the agent sees it.
import { byId, make } from "./dom.js";
import { send } from "./link.js";

const maxEntries = 500;
// A reader who is within this many pixels of the end is following along.
const nearEnd = 40;

const [panel, journal, pane, map] = ["panel", "journal", "journal-pane", "map"].map(byId);
let lastSeq = 0;
let following = true;
let lastTop = 0;

/** A map costs the browser a capture, so it is made only while it is on screen. */
export const askForMap = () => send("map", { on: !panel.hidden && !map.hidden });

/** @param {boolean} open */
export function openPanel(open) {
  panel.hidden = !open;
  byId("toggle-panel").ariaPressed = String(open);
  following = true;
  follow();
  askForMap();
}

/** @param {boolean} wanted */
function chooseMap(wanted) {
  map.hidden = !wanted;
  pane.hidden = wanted;
  byId("show-map").ariaPressed = String(wanted);
  byId("show-journal").ariaPressed = String(!wanted);
  openPanel(true);
}

byId("toggle-panel").onclick = () => openPanel(Boolean(panel.hidden));
byId("show-map").onclick = () => chooseMap(true);
byId("show-journal").onclick = () => chooseMap(false);

/** @param {import("./protocol.js").Entry} entry */
function entryElement({ actor, time, step, target, value, outcome, verdict, error, changes }) {
  const clock = make("time", { dateTime: time }, new Date(time).toLocaleTimeString([], { hourCycle: "h23" }));
  const who = make("div", { className: "who" }, [actor.kind, actor.name].filter(Boolean).join(" · "), clock);
  const what = make("div", {}, make("b", {}, step.replace("_", " ")), ` ${target ?? ""}`, value ? ` = ${value}` : "");
  const item = make("li", { className: actor.kind }, who, what);
  if (outcome !== "ok") item.append(make("div", { className: "failure" }, error ? `${outcome}: ${error}` : outcome));
  if (verdict === "unconfirmed") item.append(make("div", { className: "changes" }, verdict));
  if (changes) item.append(make("div", { className: "changes" }, changes));
  return item;
}

/** @param {import("./protocol.js").Entry[]} entries */
export function addEntries(entries) {
  // After a reconnection the past is sent again.
  journal.append(...entries.filter((entry) => entry.seq > lastSeq).map(entryElement));
  lastSeq = Math.max(lastSeq, entries.at(-1)?.seq ?? 0);
  while (journal.childElementCount > maxEntries) journal.firstElementChild?.remove();
  follow();
}

function follow() {
  if (following) pane.scrollTop = pane.scrollHeight;
  lastTop = pane.scrollTop;
}

// Only scrolling back stops it. A pane that has shrunk is far from its end too.
pane.onscroll = () => {
  if (pane.scrollHeight - pane.scrollTop - pane.clientHeight < nearEnd) following = true;
  else if (pane.scrollTop < lastTop) following = false;
  lastTop = pane.scrollTop;
};
new ResizeObserver(follow).observe(pane);

/** @param {string} text */
export function showMap(text) {
  map.replaceChildren(...text.split(/(?<=\[)(@\d+)/).map((piece, at) => (at % 2 ? make("mark", {}, piece) : piece)));
}
