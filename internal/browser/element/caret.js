// Finds the focus, selects text, and pastes at the caret.

import { focused, isInput, takesText } from "./field.js";

/** The text nodes that an element shows, in order. @param {Node} node @returns {Text[]} */
function textNodes(node) {
  if (node instanceof Text) return [node];
  if (node instanceof HTMLSlotElement) return node.assignedNodes({ flatten: true }).flatMap(textNodes);
  if (!(node instanceof Element) || getComputedStyle(node).display === "none") return [];
  return [...(node.shadowRoot ?? node).childNodes].flatMap(textNodes);
}

/** @param {string} text */
const squeezed = (text) => text.replace(/[\s\u200b\u2060]/g, "");

/** The range of a phrase within a passage. White space is left out, as markup and screen differ in it. @param {Element} element @param {string} passage @param {number} offset @param {string} phrase @returns {Range | null} */
function rangeOf(element, passage, offset, phrase) {
  const places = textNodes(element).flatMap((node) =>
    node.data.split("").flatMap((char, at) => (squeezed(char) ? [{ node, at, char }] : [])),
  );
  const all = places.map((place) => place.char).join("");
  const found = all.indexOf(squeezed(passage));
  // Marks that are not drawn may break up the passage. It is not needed for a phrase that stands once.
  if (found < 0) return all.split(squeezed(phrase)).length === 2 ? rangeOf(element, phrase, 0, phrase) : null;
  const from = found + squeezed(passage.slice(0, offset)).length;
  const [first, last] = [places[from], places[from + squeezed(phrase).length - 1]];
  const range = new Range();
  range.setStart(first.node, first.at);
  range.setEnd(last.node, last.at + 1);
  return range;
}

export const methods = {
  focused,
  takesText,

  /** Whether the pointer turns into a caret over an element, by the page's wish. @param {Element} element */
  invitesTyping: (element) => getComputedStyle(element).cursor === "text",

  /** Sends the event of a paste, and leaves the clipboard alone. @param {Element} element @param {{text: string, html: string}} content */
  paste(element, { text, html }) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    if (html) clipboardData.setData("text/html", html);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
    return !element.dispatchEvent(event);
  },

  /** @param {HTMLElement} element @param {{before: string, phrase: string, after: string}} passage */
  select(element, { before, phrase, after }) {
    if (isInput(element)) {
      const found = element.value.indexOf(before + phrase + after);
      if (found < 0 || element.selectionStart === null) return;
      element.focus();
      element.setSelectionRange(found + before.length, found + before.length + phrase.length);
      return;
    }
    const range = rangeOf(element, before + phrase + after, before.length, phrase);
    if (!range) return;
    const holder = range.startContainer.parentElement;
    holder?.scrollIntoView({ block: "nearest", behavior: "instant" });
    getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
    // A toolbar for the selection is shown as the button comes up.
    const { right: clientX, bottom: clientY } = range.getBoundingClientRect();
    holder?.dispatchEvent(new MouseEvent("mouseup", { bubbles: true, composed: true, clientX, clientY }));
  },

  /** @param {Element} element */
  selected(element) {
    if (isInput(element)) return element.value.slice(element.selectionStart ?? 0, element.selectionEnd ?? 0);
    const selection = getSelection();
    // The range's text is as written, and the selection's as drawn; only the latter sees into a shadow root.
    return (selection?.rangeCount && String(selection.getRangeAt(0))) || String(selection);
  },
};
