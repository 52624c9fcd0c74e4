// Mouse, wheel and touch.
import { byId } from "./dom.js";
import { focusPage, heldIn } from "./keyboard.js";
import { send } from "./link.js";
import { pageHeight, picture, pictureScale, pointOf, zoom } from "./screen.js";

const buttonNames = ["left", "middle", "right", "back", "forward"];
const lineHeight = 40;
// Below this scale, what is typed into a field cannot be read.
const legibleScale = 0.6;

/** Where the person last pressed, on their own screen. */
export let lastPress = { clientX: innerWidth / 2, clientY: innerHeight / 3 };

const drives = () => !document.body.classList.contains("read-only");

/** @param {string} kind @param {MouseEvent} event @param {object} more */
function sendMouse(kind, event, more) {
  if (drives()) send(kind, { ...pointOf(event), buttons: event.buttons, held: heldIn(event), ...more });
}

/** @param {{clientX: number, clientY: number}} pointer */
function pressedAt({ clientX, clientY }) {
  lastPress = { clientX, clientY };
  const box = picture.getBoundingClientRect();
  byId("keys").style.left = `${(100 * (clientX - box.left)) / box.width}%`;
  byId("keys").style.top = `${(100 * (clientY - box.top)) / box.height}%`;
}

let byTouch = false;

/** After a tap on a field, brings it close and opens the keyboard, where the phone allows a page to. */
export function typeByTouch() {
  if (!byTouch) return;
  if (pictureScale() < legibleScale) zoom(true);
  focusPage();
}

// A drag that began on the picture is followed beyond its edge.
let dragging = false;
let clicks = 1;

picture.addEventListener("mousedown", (event) => {
  event.preventDefault();
  pressedAt(event);
  focusPage();
  dragging = true;
  byTouch = false;
  clicks = event.detail || 1;
  sendMouse("mousePressed", event, { button: buttonNames[event.button], count: clicks });
});

addEventListener("mouseup", (event) => {
  if (!dragging) return;
  event.preventDefault();
  dragging = event.buttons !== 0;
  sendMouse("mouseReleased", event, { button: buttonNames[event.button], count: clicks });
});

addEventListener("mousemove", (event) => {
  if (!dragging && event.target !== picture) return;
  const button = ["left", "right", "middle"].find((_, bit) => event.buttons & (1 << bit));
  sendMouse("mouseMoved", event, { button: button ?? "none" });
});

picture.addEventListener("contextmenu", (event) => drives() && event.preventDefault());

picture.addEventListener(
  "wheel",
  (event) => {
    // With Control it is a pinch, which zooms the viewer itself.
    if (!drives() || event.ctrlKey) return;
    event.preventDefault();
    const unit = [1, lineHeight, pageHeight()][event.deltaMode];
    sendMouse("mouseWheel", event, { by: { x: event.deltaX * unit, y: event.deltaY * unit } });
  },
  { passive: false },
);

// One finger belongs to the page. Two belong to the viewer, to zoom and move the picture.
let touching = false;
/** @type {{x: number, y: number} | undefined} */
let lastMiddle;

/** @param {TouchList} touches */
function pan([first, second]) {
  const middle = { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
  if (lastMiddle) byId("stage").scrollBy(lastMiddle.x - middle.x, lastMiddle.y - middle.y);
  lastMiddle = middle;
}

/** @param {string} kind @param {TouchEvent} event */
function relayTouch(kind, event) {
  if (!drives()) return;
  if (event.touches.length > 1 || kind === "touchCancel") {
    if (touching) send("touchCancel");
    touching = false;
    if (kind === "touchMove") pan(event.touches);
    return;
  }
  lastMiddle = undefined;
  if (kind === "touchStart") {
    touching = byTouch = true;
    pressedAt(event.touches[0]);
  }
  if (!touching) return;
  send(kind, { fingers: [...event.touches].map(pointOf) });
  if (kind === "touchEnd") {
    touching = false;
    if (event.cancelable) event.preventDefault(); // No mouse events are made up from it.
  }
}

for (const kind of ["touchStart", "touchMove", "touchEnd", "touchCancel"]) {
  picture.addEventListener(kind.toLowerCase(), (event) => relayTouch(kind, /** @type {TouchEvent} */ (event)));
}
