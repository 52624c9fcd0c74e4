import { byId, make, toast } from "./dom.js";
import { copyFromPage, setSelection } from "./keyboard.js";
import { connect, routeTo, send } from "./link.js";
import { addEntries, askForMap, openPanel, showMap } from "./panel.js";
import { typeByTouch } from "./pointer.js";
import { showQuestion } from "./questions.js";
import { drawFrame, picture, setViewport, showFlash, showXpra } from "./screen.js";
import { showToolbar, titleOf } from "./toolbar.js";

const roomForPanel = matchMedia("(width >= 1000px)");
const noTabs = { tabs: [], loading: false, canBack: false, canForward: false };
let writable = false;

/** @param {string} text @param {boolean} live */
function setStatus(text, live) {
  byId("status").textContent = text;
  document.body.classList.toggle("live", live);
}

/** Shows words in place of the page, or the page again for no title. @param {string} title */
function showEmpty(title, text = "") {
  byId("screen").hidden = Boolean(title);
  byId("empty").hidden = !title;
  byId("empty-title").textContent = title;
  byId("empty-text").textContent = text;
}

/** @param {import("./protocol.js").State} state */
function showState(state) {
  const current = state.tabs.find((tab) => tab.current);
  showToolbar(state, writable);
  showQuestion(state.question, writable);
  showEmpty(
    current ? "" : "No page is open",
    writable ? "Type an address above, or wait for the agent." : "It will appear when the agent opens one.",
  );
  if (writable && state.width && state.height) setViewport({ x: 0, y: 0, width: state.width, height: state.height });
  byId("handoff").hidden = !state.handoff;
  if (byId("reason").textContent !== state.handoff) byId("reason").textContent = state.handoff ?? "";
  document.title = [state.handoff && "Your turn", current && titleOf(current), "porthole"].filter(Boolean).join(" · ");
}

/** @param {NonNullable<import("./protocol.js").Message["hello"]>} hello */
function greet(hello) {
  writable = hello.writable;
  document.body.classList.toggle("read-only", !writable);
  byId("session").textContent = hello.session || "porthole";
  setStatus(writable ? "Live" : "Live, read-only", true);
  if (hello.xpra) showXpra();
  send("ack"); // It tells the server that frames will be acknowledged.
  askForMap();
}

const sentence = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {import("./protocol.js").Message} message */
function receive({ hello, state, journal, map, flash, cursor, editing, selection, copied, download, notice, error }) {
  if (hello) greet(hello);
  if (state) showState(state);
  if (journal) addEntries(journal);
  if (map) showMap(map);
  if (flash) showFlash(flash);
  if (cursor) picture.style.cursor = cursor;
  if (editing) typeByTouch();
  if (selection !== undefined) setSelection(selection);
  if (copied) copyFromPage(copied);
  if (notice) toast(sentence(notice));
  if (error) toast(error.message);
  if (download) {
    const href = routeTo(`api/view/download/${download.id}`);
    toast(`Downloaded ${download.name}`, make("a", { href, download: download.name }, "Save"));
  }
}

/** Leaves nothing of the session on screen. @param {string} why */
function end(why) {
  writable = false;
  document.body.classList.add("read-only");
  showState(noTabs);
  byId("panel").remove();
  byId("screen").replaceChildren();
  byId("toggle-panel").hidden = byId("zoom").hidden = true;
  setStatus("Ended", false);
  showEmpty(
    sentence(why),
    why === "handed back"
      ? "Thank you. The agent goes on from here, and you can close this page."
      : "You can close this page.",
  );
}

byId("done").onclick = () => send("done");
openPanel(roomForPanel.matches);
connect({ message: receive, frame: drawFrame, lost: () => setStatus("Reconnecting", false), ended: end });
