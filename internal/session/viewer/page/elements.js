// Finds elements through shadow roots, and names them.

const maxLabel = 200;
export const controls = "a[href],button,input,select,textarea,summary,label,[role],[onclick],[contenteditable]";

/** @param {unknown} node @returns {node is HTMLInputElement | HTMLTextAreaElement} */
export const isField = (node) =>
  node instanceof HTMLTextAreaElement ||
  (node instanceof HTMLInputElement &&
    !/^(button|submit|reset|image|checkbox|radio|file|range|color)$/.test(node.type));

/** @param {unknown} node @returns {node is HTMLInputElement} */
export const isDate = (node) =>
  node instanceof HTMLInputElement && /^(date|datetime-local|month|week|time)$/.test(node.type);

/** The closed shadow roots that the protocol has handed over, by their hosts. @type {WeakMap<Element, ShadowRoot>} */
export const closedRoots = new WeakMap();
/** @param {Element} element */
export const rootOf = (element) => element.shadowRoot ?? closedRoots.get(element);

/** @param {Element} element @returns {Element} */
function focusWithin(element) {
  const inner = rootOf(element)?.activeElement;
  return inner ? focusWithin(inner) : element;
}

export const focused = () => document.activeElement && focusWithin(document.activeElement);

/** An event's path ends at the host of a closed root. Within that, keys go where the focus is. @param {Event} event */
export function targetOf(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  return closedRoots.has(target) && !(event instanceof MouseEvent) ? focusWithin(target) : target;
}

/** All inputs in their order, those of shadow roots too. @param {ParentNode} root @returns {HTMLInputElement[]} */
export function allInputs(root = document) {
  const inputs = [];
  for (const element of root.querySelectorAll("*")) {
    if (element instanceof HTMLInputElement) inputs.push(element);
    const inner = rootOf(element);
    if (inner) inputs.push(...allInputs(inner));
  }
  return inputs;
}

/** @type {Element[]} */
export const numbered = [];
/** The number by which the Go side asks for an element. @param {Element} element */
export const numberOf = (element) => numbered.indexOf(element) + 1 || numbered.push(element);

/** What a person reads as an element's name, which is never what was typed into it. @param {Element} element */
export function labelOf(element) {
  const input = /** @type {HTMLInputElement} */ (element);
  const holdsInput = isField(element) || input.isContentEditable || element.localName === "select";
  const label = [...(input.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(element));
  const root = /** @type {Document} */ (element.getRootNode());
  const namers = (element.getAttribute("aria-labelledby") ?? "").split(/\s+/).map((id) => root.getElementById?.(id));
  const names = [
    namers.map((namer) => (namer?.contains(element) ? "" : namer?.textContent)).join(" "),
    element.getAttribute("aria-label"),
    label.map((node) => node.textContent).join(""),
    // biome-ignore lint/performance/useDomNodeTextContent: a name is the text that is shown
    !holdsInput && !element.querySelector("[contenteditable]") && input.innerText,
    !holdsInput && element.localName === "input" && input.type !== "file" && input.value,
    ...["placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
  ];
  return names.map((text) => (text || "").replace(/\s+/g, " ").trim()).find(Boolean) ?? "";
}

/** Names an element for the journal. @param {Element} element */
export function nameOf(element) {
  const name = labelOf(element) || element.getAttribute("name")?.trim();
  return name ? `"${name.slice(0, maxLabel)}"` : element.localName;
}

/** Says where an element is, or the label of a field that is not drawn. @param {Element} element */
export function placeOf(element) {
  const label = /** @type {HTMLInputElement} */ (element).labels?.[0];
  const drawn = label && element.getBoundingClientRect().width < 2 ? label : element;
  const { x, y, width, height } = drawn.getBoundingClientRect();
  const isTop = window === window.top;
  return {
    tag: drawn.localName,
    top: isTop,
    x: x + (isTop ? scrollX : 0),
    y: y + (isTop ? scrollY : 0),
    width,
    height,
  };
}

/** The few words that stand before a field, where they may be its label. @param {Element} field */
export function captionOf(field) {
  const maxCaption = 60;
  /** @type {Node | null} */
  let node = field;
  for (let up = 0; node && up < 3; node = node.parentNode, up++) {
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      if (
        before instanceof Element &&
        (before.matches(controls) || before.querySelector("input")) &&
        !before.matches("label")
      )
        return "";
      const text = before instanceof Comment ? "" : before.textContent?.trim();
      if (text) return text.length <= maxCaption ? text : "";
    }
  }
  return "";
}
