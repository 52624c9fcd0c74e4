/**
 * Returns the local storage of the page, which must be at origin, after replacing it if entries are given.
 * @type {(origin: string, entries?: string) => {name: string, value: string | null}[]}
 */
(origin, entries) => {
  if (location.origin !== origin) throw new Error("the tab has moved on");
  if (entries) {
    localStorage.clear();
    for (const { name, value } of JSON.parse(entries)) localStorage.setItem(name, value);
  }
  return Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "").map((name) => ({
    name,
    value: localStorage.getItem(name),
  }));
};
