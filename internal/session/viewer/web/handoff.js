// The agent's request for help, and the room that a phone has for the page meanwhile.
import { byId, setText } from "./dom.js";
import { deliver, send } from "./link.js";

const smallScreen = matchMedia("(width < 720px), (pointer: coarse) and (height < 720px)");
// A keyboard that slides in changes the room many times.
const resizePause = 150;

const [banner, request, unfold, stage] = ["handoff", "request", "unfold", "stage"].map(byId);
const done = /** @type {HTMLButtonElement} */ (byId("done"));
/** The request that this person can answer. @type {number | undefined} */
let asked;

/** @param {import("./protocol.js").State} state @param {boolean} writable */
export function showHandoff({ handoff = "", handoffId }, writable) {
  banner.hidden = !handoff;
  setText("lead", writable ? "The agent needs you" : "The agent is waiting for a person");
  setText("reason", handoff);
  offerUnfold();
  if (!writable || asked === handoffId) return;
  asked = handoffId;
  done.disabled = false;
  done.textContent = "Done";
  askForFit();
}

done.onclick = () => {
  const answered = asked;
  done.disabled = true;
  done.textContent = "Sending…";
  deliver("done", {}, (state) => state.handoffId === answered);
};

function offerUnfold() {
  unfold.hidden = unfold.ariaExpanded !== "true" && request.scrollHeight <= request.clientHeight + 1;
}

unfold.onclick = () => {
  unfold.ariaExpanded = String(banner.classList.toggle("unfolded"));
};

export function askForFit() {
  // What is opened over the page for a moment leaves its layout alone.
  const isCovered = !byId("panel")?.hidden || banner.classList.contains("unfolded");
  if (!asked || !smallScreen.matches || isCovered) return;
  const { width, height } = stage.getBoundingClientRect();
  send("fit", { screen: { width: Math.floor(width), height: Math.floor(height), pixelRatio: devicePixelRatio } });
}

let resizing = setTimeout(() => {});
new ResizeObserver(() => {
  clearTimeout(resizing);
  resizing = setTimeout(() => {
    offerUnfold();
    askForFit();
  }, resizePause);
}).observe(stage);
