// What the probe listens to, and how it reports.

/** @param {string} kind @param {object} [more] */
export const report = (kind, more) => portholeReport(JSON.stringify({ kind, ...more }));
/** @type {[string, (event: Event) => void, boolean][]} */
export const listeners = [];
/** @param {string} type @param {(event: Event) => void} listen */
export const onAny = (type, listen, capture = true) => listeners.push([type, listen, capture]);
/** @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listen */
export const on = (type, listen) =>
  onAny(type, (event) => event.isTrusted && listen(/** @type {WindowEventMap[K]} */ (event)));
