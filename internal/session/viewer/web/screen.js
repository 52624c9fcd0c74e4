// The picture of the page, and the way from its pixels to the page's own.
import { byId, make } from "./dom.js";
import { send } from "./link.js";

const headerSize = 16;
const flashTime = 1400;

const screen = byId("screen");
const flash = byId("flash");
export const picture = /** @type {HTMLCanvasElement} */ (byId("picture"));

/** The part of the page that is on screen, in its CSS pixels. */
let viewport = { x: 0, y: 0, width: 1280, height: 800 };
/** @type {import("./protocol.js").Box | undefined} */
let flashed;
let drawing = Promise.resolve();

/** @param {import("./protocol.js").Box} box */
export function setViewport(box) {
  viewport = box;
  screen.style.setProperty("--width", String(box.width));
  screen.style.setProperty("--height", String(box.height));
  placeFlash();
}
setViewport(viewport);

/** @param {ArrayBuffer} data */
export function drawFrame(data) {
  const header = new DataView(data);
  const [width, height, x, y] = [0, 4, 8, 12].map((at) => header.getFloat32(at));
  const decoded = createImageBitmap(new Blob([new Uint8Array(data, headerSize)], { type: "image/jpeg" }));
  // Frames are decoded at once but drawn in order. One that cannot be decoded leaves the last on screen.
  drawing = drawing
    .then(() => decoded)
    .then((bitmap) => {
      if (picture.width !== bitmap.width) picture.width = bitmap.width;
      if (picture.height !== bitmap.height) picture.height = bitmap.height;
      picture.getContext("2d", { alpha: false })?.drawImage(bitmap, 0, 0);
      bitmap.close();
      setViewport({ x, y, width, height });
    })
    .catch(reportError)
    .then(() => send("ack"));
}

/** Puts xpra's client under the canvas, which stays clear and still takes the input. */
export function showXpra() {
  if (screen.querySelector("iframe")) return;
  const address = new URL("xpra/index.html", location.href);
  const off = ["floating_menu", "keyboard", "clipboard", "sound", "printing", "file_transfer", "notifications"];
  address.search = `path=${new URL("xpra/", location.href).pathname}&sharing=true&${off.map((name) => `${name}=false`).join("&")}`;
  const frame = make("iframe", { src: address.href, title: "The page, drawn by xpra", inert: true });
  screen.prepend(frame);
  const fit = new ResizeObserver(() => {
    frame.style.scale = String(screen.clientWidth / viewport.width);
  });
  fit.observe(screen);
  fit.observe(frame);
}

/** Where in the page a pointer is, whatever the picture's scale. @param {{clientX: number, clientY: number}} pointer */
export function pointOf({ clientX, clientY }) {
  const box = picture.getBoundingClientRect();
  return {
    x: ((clientX - box.left) / box.width) * viewport.width,
    y: ((clientY - box.top) / box.height) * viewport.height,
  };
}

/** Shows the page at its own size, around the last press, or else fits it to the window. @param {boolean} actualSize */
export function zoom(actualSize) {
  document.body.classList.toggle("zoomed", actualSize);
  byId("zoom").ariaPressed = String(actualSize);
  if (!actualSize) return;
  const [stage, mark] = [byId("stage"), byId("keys")];
  stage.scrollTo(mark.offsetLeft - stage.clientWidth / 2, mark.offsetTop - stage.clientHeight / 4);
}

export const pictureScale = () => picture.clientWidth / viewport.width;
export const pageHeight = () => viewport.height;

/** Marks the agent's target. @param {import("./protocol.js").Box & {step: string}} target */
export function showFlash(target) {
  flashed = target;
  /** @type {HTMLElement} */ (flash.firstElementChild).textContent = `agent: ${target.step.replace("_", " ")}`;
  flash.hidden = false;
  placeFlash();
  for (const animation of flash.getAnimations()) animation.cancel();
  flash.animate([{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }], flashTime).onfinish = () => {
    flash.hidden = true;
  };
}

// The mark is in the page's coordinates, so it follows when the step scrolls to its target.
function placeFlash() {
  if (!flashed) return;
  const percent = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
  Object.assign(flash.style, {
    left: percent(flashed.x - viewport.x, viewport.width),
    top: percent(flashed.y - viewport.y, viewport.height),
    width: percent(flashed.width, viewport.width),
    height: percent(flashed.height, viewport.height),
  });
}
