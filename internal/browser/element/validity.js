// Learns which fields the browser's own validation stopped a form at. Its bubble is not in the page.

/** What lasts between calls. It lives in the isolated world, out of the page's sight. */
const kept = /** @type {{invalid?: Set<HTMLInputElement>, validating?: AbortController}} */ (
  /** @type {unknown} */ (globalThis)
);

/** The roots in which the fields of an element's form may be: the event does not leave its own. @param {Element} element */
function rootsAround(element) {
  /** @type {Node[]} */
  const roots = [document];
  let form = element.closest("form");
  for (let root = element.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    roots.push(root);
    form ??= root.host.closest("form");
  }
  for (const inner of form?.querySelectorAll("*") ?? []) {
    if (inner.shadowRoot) roots.push(inner.shadowRoot);
  }
  return roots;
}

/** A label that wraps a select holds its options too, so only its own text is read. @param {HTMLInputElement} field */
function labelOf(field) {
  const parts = [...(field.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(field));
  const shown = parts.flatMap((node) =>
    node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : node,
  );
  return shown
    .map((node) => node.textContent)
    .join("")
    .trim();
}

export const methods = {
  /** @param {Element} element */
  watch(element) {
    kept.validating?.abort();
    kept.validating = new AbortController();
    const invalid = new Set();
    kept.invalid = invalid;
    for (const root of rootsAround(element)) {
      root.addEventListener("invalid", (event) => invalid.add(event.target), {
        capture: true,
        signal: kept.validating.signal,
      });
    }
  },

  stopped() {
    kept.validating?.abort();
    return [...(kept.invalid ?? [])].map((field) => ({
      label: labelOf(field) || field.ariaLabel || field.placeholder || field.name || field.id || field.type,
      message: field.validationMessage,
    }));
  },
};
