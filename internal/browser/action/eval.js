// Turns what a script gave into JSON. It runs in the page's own world.

/** @this {unknown} @param {Element | undefined} element */
export default async function (element) {
  const value = await (typeof this === "function" ? this.call(element, element) : this);
  const result = typeof value === "function" ? await value.call(element, element) : value;
  /** @type {unknown[]} */
  const above = [];
  const text = JSON.stringify(result, function (_, item) {
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Node) return item instanceof Element ? item.outerHTML : item.textContent;
    if (item instanceof Error) return String(item);
    above.length = above.indexOf(this) + 1;
    if (above.includes(item)) return "[circular]";
    const isList = item instanceof Set || item instanceof NodeList || item instanceof HTMLCollection;
    const plain = item instanceof Map ? Object.fromEntries(item) : isList ? [...item] : item;
    above.push(plain);
    return plain;
  });
  return text ?? "null";
}
