// Says what a press at a point would reach.

/** @typedef {{x: number, y: number}} Point */

const INTERACTIVE = "a[href],button,input,select,textarea,summary,[onclick],[role=button],[role=link],[role=checkbox]";
/** An inner control that fills more of an element than this is the same control, not another. */
const SAME_CONTROL = 0.7;

/** @param {Node} node @returns {Node | null} */
const parentOf = (node) => (node instanceof ShadowRoot ? node.host : node.parentNode);

/** Whether inner is shown inside outer, through shadow roots and slots. @param {Element} outer @param {Node} inner */
export function holds(outer, inner) {
  for (let node = /** @type {Node | null} */ (inner); node; node = parentOf(node)) {
    if (node === outer) return true;
  }
  const slots = outer instanceof HTMLSlotElement ? [outer] : [...outer.querySelectorAll("slot")];
  // Slotted text has no element of its own: a hit on it is reported as one on the host.
  const shows = (/** @type {Node} */ node) =>
    node.contains(inner) || (node instanceof Text && node.parentNode === inner);
  return slots.some((slot) => slot.assignedNodes({ flatten: true }).some(shows));
}

/** @param {Element} element */
export const rootOf = (element) => /** @type {Document | ShadowRoot} */ (element.getRootNode());

/** @param {Element} element */
function areaOf(element) {
  const box = element.getBoundingClientRect();
  return box.width * box.height;
}

/** Returns what a press at a point would reach instead of the element, or null. @param {Element} element @param {Point} at @param {boolean} loose */
export function obstacleAt(element, at, loose) {
  const hit = rootOf(element).elementFromPoint(at.x, at.y);
  return hit ? obstacleOf(element, hit, at, loose) : document.documentElement;
}

/** Whether an event went elsewhere than a hit test now says, as when hovering changes the layout. @param {Element} element @param {MouseEvent} event */
export function wentAstray(element, event) {
  const at = { x: event.clientX, y: event.clientY };
  const { target } = event;
  if (!(target instanceof Element) || target === document.elementFromPoint(at.x, at.y)) return false;
  if (event instanceof PointerEvent && target.hasPointerCapture(event.pointerId)) return false;
  // From the window, an event in a shadow tree is seen as one on its host.
  let outer = element;
  for (let root = rootOf(outer); root instanceof ShadowRoot; root = rootOf(outer)) outer = root.host;
  return obstacleOf(outer, target, at, true) !== null;
}

/** @param {Element} element @param {Element} hit @param {Point} at @param {boolean} loose */
function obstacleOf(element, hit, at, loose) {
  if (hit === element || (element instanceof HTMLLabelElement && element.control === hit)) return null;
  const control = hit.closest(INTERACTIVE);
  if (holds(element, hit)) {
    const isOther = control && control !== element && element.contains(control);
    const isOwn = element instanceof HTMLLabelElement && element.control === control;
    return isOther && !isOwn && areaOf(control) < SAME_CONTROL * areaOf(element) ? control : null;
  }
  if (hit.closest("label")?.control === element && (!control || control.contains(element))) return null;
  if (hit.shadowRoot && holds(hit, element) && hit.shadowRoot.elementsFromPoint(at.x, at.y).includes(element))
    return null;
  return loose && (decorates(hit, element) || isLabelOver(element, hit)) ? null : hit;
}

/** Whether element lets the pointer through to a shape under it. What covers a page comes after it, or is fixed. @param {Element} element @param {Element} hit */
function isLabelOver(element, hit) {
  if (getComputedStyle(element).pointerEvents !== "none" || element.closest(INTERACTIVE)) return false;
  if (hit.contains(element)) return hit instanceof SVGElement;
  if (!(element.compareDocumentPosition(hit) & Node.DOCUMENT_POSITION_PRECEDING)) return false;
  for (
    let layer = /** @type {Element | null} */ (hit);
    layer && !layer.contains(element);
    layer = layer.parentElement
  ) {
    if (/fixed|sticky/.test(getComputedStyle(layer).position) || layer.matches("dialog,[role=dialog]")) return false;
  }
  return true;
}

/** Whether hit is a part of the element's own widget: its wrapper, a drawn box, a placeholder. @param {Element} hit @param {Element} element */
function decorates(hit, element) {
  const wrapper = element.parentElement?.parentElement ?? element.parentElement;
  if (!wrapper?.contains(hit) || hit === document.body || hit === document.documentElement) return false;
  if (hit.shadowRoot) return false;
  if (hit.contains(element)) {
    // A checkbox may only picture what a click on its cell sets.
    const isPassive = !element.matches(INTERACTIVE) || element.matches("[type=checkbox],[type=radio],[role=checkbox]");
    return (isPassive && getComputedStyle(element).pointerEvents === "none") || element.matches("input[role=combobox]");
  }
  const [own, other] = [element.getBoundingClientRect(), hit.getBoundingClientRect()];
  return (
    element.matches("input") &&
    !hit.closest(INTERACTIVE) &&
    other.height <= own.height + 8 &&
    getComputedStyle(hit).position !== "fixed" &&
    (element.matches("[type=checkbox],[type=radio],[role=combobox]") || /placeholder|label/i.test(hit.className))
  );
}
