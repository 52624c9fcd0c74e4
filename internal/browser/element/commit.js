// Learns whether a field that is left stores its value at once, or a moment later.

/** What lasts between calls. It lives in the isolated world, out of the page's sight. */
const kept = /** @type {{entered?: {field: Element, deferred: boolean, watching: AbortController}}} */ (
  /** @type {unknown} */ (globalThis)
);

/** Longer than the slowest click, which is all that a page can count on. */
const COMMIT_MS = 250;

/** Timers and frame callbacks are numbered in one row for all worlds, so a gap shows that the page asked for one. */
const nextNumber = () => Number(setTimeout(() => {})) + requestAnimationFrame(() => {});

/** @param {Element} field */
export function watchCommit(field) {
  kept.entered?.watching.abort();
  const entered = { field, deferred: false, watching: new AbortController() };
  kept.entered = entered;
  const { signal } = entered.watching;
  let before = 0;
  const begin = () => {
    before ||= nextNumber();
  };
  const end = () => {
    entered.deferred = before > 0 && nextNumber() > before + 2;
    before = 0;
  };
  for (const type of ["change", "blur"]) addEventListener(type, begin, { capture: true, signal });
  addEventListener("focusout", end, { signal });
}

export const typedFieldHasFocus = () => kept.entered?.field.matches(":focus") ?? false;

export async function awaitCommit() {
  if (kept.entered?.deferred) await new Promise((resolve) => setTimeout(resolve, COMMIT_MS));
}
