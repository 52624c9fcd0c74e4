/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const toastTime = 7000;
const maxToasts = 4;

/** Shows a line for a while, or until it is closed if it has an action. @param {string} text @param {HTMLElement} [action] */
export function toast(text, action) {
  const close = make("button", { className: "icon", ariaLabel: "Close", onclick: () => line.remove() }, "×");
  const line = make("div", { className: "toast" }, make("span", { className: "text" }, text), action ?? "", close);
  const toasts = byId("toasts");
  toasts.append(line);
  if (toasts.childElementCount > maxToasts) toasts.firstElementChild?.remove();
  if (!action) setTimeout(() => line.remove(), toastTime);
}
