// The list of downloads, which opens when one begins.
import { byId, make, sentence } from "./dom.js";
import { routeTo } from "./link.js";

/** @typedef {import("./protocol.js").Download} Download */

const list = byId("downloads");
const units = ["B", "kB", "MB", "GB"];

/** @param {number} bytes */
function size(bytes) {
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), units.length - 1);
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${units[power]}`;
}

/** @param {Download} download */
function contentOf({ id, name, received, total, ended, failure }) {
  const title = make("b", { dir: "auto" }, name);
  if (failure) return [title, make("small", { className: "failure" }, sentence(failure))];
  const href = routeTo(`api/view/download/${id}`);
  if (ended) return [title, make("small", {}, size(received)), make("a", { href, download: name }, "Save")];
  const progress = make("progress", total ? { max: total, value: received } : {});
  return [title, make("small", {}, total ? `${size(received)} of ${size(total)}` : size(received)), progress];
}

/** @type {Map<number, {line: HTMLElement, ended: boolean}>} */
const shown = new Map();

// What had ended before this page opened is no news.
let isFirstList = true;

/** @param {Download[]} downloads */
export function showDownloads(downloads) {
  byId("show-downloads").hidden = downloads.length === 0;
  for (const download of downloads) {
    const before = shown.get(download.id);
    // A line that is drawn again would lose a click on Save.
    if (before?.ended) continue;
    const line = before?.line ?? list.insertBefore(make("li", {}), list.firstChild);
    line.replaceChildren(...contentOf(download));
    shown.set(download.id, { line, ended: download.ended });
    if (download.ended ? !isFirstList : !before) open();
  }
  isFirstList = false;
}

function open() {
  if (!list.matches(":popover-open")) list.showPopover();
}

// It hangs below the banners, so that it never covers Done.
new ResizeObserver(([{ contentRect }]) => {
  list.style.top = `${contentRect.height}px`;
}).observe(/** @type {Element} */ (document.querySelector("header")));
