// Finds where an element shows a phrase, across the elements that highlighting cuts it into.

const MAX_TEXT_NODES = 3000;
const WORD = /[\p{L}\p{N}]/u;

/** @typedef {{node: Text, offset: number}} Place */

/** The element's text in lower case and without white space, and the place of each character. @param {Element} element */
function lettersOf(element) {
  let text = "";
  /** @type {Place[]} */
  const places = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MAX_TEXT_NODES && walker.nextNode(); count++) {
    const node = /** @type {Text} */ (walker.currentNode);
    for (const match of node.data.matchAll(/\S/g)) {
      text += match[0].toLowerCase()[0];
      places.push({ node, offset: match.index });
    }
  }
  return { text, places };
}

/** The part of a box that lies in an element, if it is enough to press on. @param {DOMRect} box @param {Element} element */
function clip(box, element) {
  const outer = element.getBoundingClientRect();
  const [left, top] = [Math.max(box.left, outer.left), Math.max(box.top, outer.top)];
  const [width, height] = [Math.min(box.right, outer.right) - left, Math.min(box.bottom, outer.bottom) - top];
  return width > 2 && height > 2 ? [new DOMRect(left, top, width, height)] : [];
}

/** @param {Range} range @returns {DOMRect[]} */
export function boxesOfRange(range) {
  const holder = range.startContainer.parentElement;
  const common = range.commonAncestorContainer;
  const outer = common instanceof Element ? common : holder;
  return outer ? [...range.getClientRects()].flatMap((box) => clip(box, outer)) : [];
}

/** Returns the first place that shows the phrase, as whole words if any does. @param {Element} element @param {string} phrase */
export function rangeOf(element, phrase) {
  const wanted = [...phrase.matchAll(/\S/g)].map((match) => match[0].toLowerCase()[0]).join("");
  if (!wanted) return null;
  const { text, places } = lettersOf(element);
  /** @type {Range | null} */
  let partial = null;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    const [first, last] = [places[at], places[at + wanted.length - 1]];
    const range = document.createRange();
    range.setStart(first.node, first.offset);
    range.setEnd(last.node, last.offset + 1);
    if (boxesOfRange(range).length === 0) continue;
    const around = (first.node.data[first.offset - 1] ?? "") + (last.node.data[last.offset + 1] ?? "");
    if (!WORD.test(around)) return range;
    partial ??= range;
  }
  return partial;
}
