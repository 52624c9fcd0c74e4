import { byId, sentence, setText, toast } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { askForFit, showHandoff } from "./handoff.js";
import { copyFromPage, setSelection } from "./keyboard.js";
import { connect, send } from "./link.js";
import { addEntries, askForMap, openPanel, showMap } from "./panel.js";
import { typeByTouch } from "./pointer.js";
import { showQuestion } from "./questions.js";
import { drawFrame, picture, setViewport, showFlash, showXpra, zoom } from "./screen.js";
import { showToolbar, titleOf } from "./toolbar.js";

// A connection that has been lost for this long is more than a hiccup.
const outageTime = 6000;
const roomForPanel = matchMedia("(width >= 1000px)");
const noTabs = { tabs: [], loading: false, canBack: false, canForward: false };
let writable = false;
let session = "";
let shownPage = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let outage;

/** @param {string} text @param {boolean} live */
function setStatus(text, live) {
  byId("status").textContent = text;
  document.body.classList.toggle("live", live);
}

/** Shows words in place of the page, or the page again for none. @param {import("./protocol.js").Trouble} [words] */
function showEmpty(words) {
  byId("screen").hidden = Boolean(words);
  byId("empty").hidden = !words;
  setText("empty-title", words?.title ?? "");
  setText("empty-text", words?.text ?? "");
  setText("way-on", words?.action ?? "");
  byId("way-on").hidden = !words?.do;
  byId("way-on").onclick = () => words?.do && send(words.do);
}

/** @param {import("./protocol.js").Trouble} [flaw] */
function showFlaw(flaw) {
  byId("flaw").hidden = !flaw;
  setText("flaw-text", flaw?.text ?? "");
  setText("mend", flaw?.action ?? "");
  byId("mend").onclick = () => flaw?.do && send(flaw.do);
}

/** @param {string} [text] */
function showWarning(text) {
  byId("warning").hidden = !text;
  setText("warning-text", text ?? "");
}

/** @param {import("./protocol.js").State} state */
function showState(state) {
  const current = state.tabs.find((tab) => tab.current);
  const text = writable ? "Type an address above, or wait for the agent." : "It will appear when the agent opens one.";
  setStatus(`${state.trouble ? "No page" : (state.flaw?.title ?? "Live")}${writable ? "" : ", read-only"}`, true);
  showToolbar(state, writable);
  showQuestion(state.question, writable);
  showEmpty(state.trouble ?? (current ? undefined : { title: "No page is open", text }));
  showFlaw(state.flaw);
  showWarning(state.warning && `${sentence(state.warning)}.`);
  showHandoff(state, writable);
  if (writable && state.width && state.height) setViewport({ x: 0, y: 0, width: state.width, height: state.height });
  const page = `${current?.id} ${current?.url.split("#")[0]} ${state.handoffId}`;
  if (page !== shownPage) zoom(false);
  shownPage = page;
  const turn = writable && state.handoff && "Your turn";
  document.title = [turn, current && titleOf(current), "porthole"].filter(Boolean).join(" · ");
}

/** @param {NonNullable<import("./protocol.js").Message["hello"]>} hello */
function greet(hello) {
  ({ writable, session } = hello);
  clearTimeout(outage);
  outage = undefined;
  document.body.classList.toggle("read-only", !writable);
  byId("session").textContent = session || "porthole";
  if (hello.xpra) showXpra();
  send("ack"); // It tells the server that frames will be acknowledged.
  askForMap();
  askForFit();
}

/** @param {import("./protocol.js").Message} message */
function receive({ hello, state, journal, map, flash, cursor, editing, selection, copied, downloads, notice, error }) {
  if (hello) greet(hello);
  if (state) showState(state);
  if (journal) addEntries(journal);
  if (map) showMap(map);
  if (flash) showFlash(flash);
  if (cursor) picture.style.cursor = cursor;
  if (editing) typeByTouch();
  if (selection !== undefined) setSelection(selection);
  if (copied) copyFromPage(copied);
  if (downloads) showDownloads(downloads);
  if (notice) toast(sentence(notice));
  if (error) toast(error.message);
}

function lose() {
  if (outage) return;
  setStatus("Reconnecting", false);
  showWarning("The connection is cut. Keys and clicks do not reach the page until it is back.");
  const wayOn = session ? `“porthole new --id ${session}” starts it again, with a new link` : "ask for a new link";
  outage = setTimeout(() => {
    setStatus("No connection", false);
    showWarning();
    showEmpty({
      title: "The session does not answer",
      text: `Your connection is down, or the session's process has ended. This page keeps trying. If the process has ended, ${wayOn}.`,
    });
  }, outageTime);
}

/** Leaves nothing of the session on screen. @param {string} why */
function end(why) {
  writable = false;
  clearTimeout(outage);
  document.body.classList.add("read-only");
  showState(noTabs);
  for (const id of ["panel", "downloads"]) byId(id).remove();
  byId("screen").replaceChildren();
  byId("toggle-panel").hidden = byId("zoom").hidden = true;
  setStatus("Ended", false);
  const thanks = "Thank you. The agent goes on from here, and you can close this page.";
  const text = why === "handed back" ? thanks : "You can close this page, or ask for a new link.";
  showEmpty({ title: sentence(why), text });
}

byId("dismiss").onclick = () => send("dismiss");
openPanel(roomForPanel.matches);
connect({ message: receive, frame: drawFrame, lost: lose, ended: end });
