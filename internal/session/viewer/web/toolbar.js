// The tab strip, the address bar and the browser's own shortcuts.
import { byId, make } from "./dom.js";
import { focusPage } from "./keyboard.js";
import { send } from "./link.js";
import { zoom } from "./screen.js";

const address = /** @type {HTMLInputElement} */ (byId("address"));
const button = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (byId(id));

let currentAddress = "";
let edited = false;
let shownTabs = "";

/** @param {import("./protocol.js").Tab} tab */
export const titleOf = (tab) => (tab.title || tab.url).replace(/^about:blank$/, "New tab");

/** @param {import("./protocol.js").Tab} tab @param {boolean} writable */
function tabElement(tab, writable) {
  const title = titleOf(tab);
  const open = make(
    "button",
    { id: `tab-${tab.id}`, className: "title", title, dir: "auto", disabled: !writable },
    title,
  );
  open.ariaCurrent = String(tab.current);
  open.onclick = () => send("switch_tab", { tab: tab.id });
  const close = make(
    "button",
    { id: `close-${tab.id}`, className: "icon close drives", ariaLabel: `Close ${title}` },
    "×",
  );
  close.onclick = () => send("close_tab", { tab: tab.id });
  return make("div", { className: tab.current ? "tab current" : "tab" }, open, close);
}

/** @param {import("./protocol.js").State} state @param {boolean} writable */
export function showToolbar(state, writable) {
  const tabs = JSON.stringify([state.tabs, writable]);
  if (tabs !== shownTabs) {
    shownTabs = tabs;
    const focused = document.activeElement?.id;
    byId("tabs").replaceChildren(...state.tabs.map((tab) => tabElement(tab, writable)));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    document.querySelector(".tab.current")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  const current = state.tabs.find((tab) => tab.current);
  currentAddress = !current || current.url === "about:blank" ? "" : current.url;
  if (!edited && address.value !== currentAddress) address.value = currentAddress;
  address.readOnly = !writable;
  button("back").disabled = !writable || !state.canBack;
  button("forward").disabled = !writable || !state.canForward;
  button("reload").disabled = !writable || !currentAddress;
  byId("loading").hidden = !state.loading;
}

for (const id of ["back", "forward", "reload"]) button(id).onclick = () => send(id);
button("keyboard").onclick = focusPage;
button("new-tab").onclick = () => {
  send("open_tab");
  address.value = "";
  address.focus();
};
button("zoom").onclick = () => zoom(!document.body.classList.contains("zoomed"));

address.onfocus = () => address.select();
address.oninput = () => {
  edited = true;
};
address.onblur = () => {
  edited = false;
  address.value = currentAddress;
};
address.onkeydown = (event) => {
  if (event.isComposing || address.readOnly || (event.key !== "Enter" && event.key !== "Escape")) return;
  event.preventDefault();
  if (event.key === "Enter" && address.value.trim()) send("goto", { text: address.value.trim() });
  address.blur();
  if (matchMedia("(pointer: fine)").matches) focusPage();
};

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function shortcutOf(event) {
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const inPage = event.target === byId("keys");
  // On a Mac, Option with an arrow moves by words.
  const travels = inPage && event.altKey && !navigator.platform.startsWith("Mac");
  if (event.key === "F6") return inPage ? () => address.focus() : focusPage;
  if (command && event.key === "l") return () => address.focus();
  if (inPage && (event.key === "F5" || (command && event.key === "r"))) return () => button("reload").click();
  if (travels && event.key === "ArrowLeft") return () => button("back").click();
  if (travels && event.key === "ArrowRight") return () => button("forward").click();
  return undefined;
}

addEventListener(
  "keydown",
  (event) => {
    const shortcut = shortcutOf(event);
    if (shortcut) event.preventDefault();
    shortcut?.();
  },
  true,
);
