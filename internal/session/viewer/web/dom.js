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

/** Sets an element's text only if that changes it, since a screen reader would say it again. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const toastTime = 7000;
const maxToasts = 4;

/** Shows a line for a while, or until it is closed if it has an action. @param {string} text @param {HTMLElement} [action] */
export function toast(text, action) {
  const close = make("button", { className: "icon", ariaLabel: "Close", onclick: () => line.remove() }, "×");
  const line = make("div", { className: "toast" }, make("span", { className: "text" }, text), action ?? "", close);
  const toasts = byId("toasts");
  [...toasts.children].find((other) => other.firstChild?.textContent === text)?.remove();
  toasts.append(line);
  if (toasts.childElementCount > maxToasts) toasts.firstElementChild?.remove();
  if (!action) setTimeout(() => line.remove(), toastTime);
}
