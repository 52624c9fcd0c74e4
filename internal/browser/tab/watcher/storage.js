import { add, apply, contains, ownKeys, slice, wrap } from "./builtins.js";
import { byAction, inAction } from "./cause.js";

// What an action changed in storage, cookies and databases.

const MAX_KEYS = 5;
const MAX_NAME = 200;
// A larger area is not copied.
const MAX_ITEMS = 300;
// A number this long is a time, which pages store at every sign of life.
const TIME = /\d{10,}/g;

/** @typedef {Record<string, string | null>} Items */

/** @type {string[]} */
let stored = [];
/** Each storage area that the action used, as it was then. @type {{area: Storage, items: Items | null}[]} */
let areas = [];

export const forgetStorage = () => {
  stored = [];
  areas = [];
};

/** @type {(key: unknown) => void} */
const noteStored = (key) => {
  const name = slice(`${key}`, 0, MAX_NAME);
  if (stored.length < MAX_KEYS && !contains(stored, name)) add(stored, name);
};

/** @type {(value: unknown) => string} */
const timeless = (value) => `${value ?? null}`.replace(TIME, "");

/** @type {(area: Storage) => (typeof areas)[number] | undefined} */
const copyOf = (area) => {
  for (let i = 0; i < areas.length; i++) if (areas[i].area === area) return areas[i];
};

const { getItem } = Storage.prototype;
for (const method of ["setItem", "removeItem"]) {
  wrap(Storage.prototype, method, (native, self, args) => {
    const key = args[0];
    if (!inAction() || typeof key !== "string") return apply(native, self, args);
    const before = apply(getItem, self, [key]);
    apply(native, self, args);
    const after = apply(getItem, self, [key]);
    if (byAction() && timeless(after) !== timeless(before)) noteStored(key);
    const copy = copyOf(self)?.items;
    if (copy) copy[key] = after;
  });
}
wrap(Storage.prototype, "clear", (native, self, args) => {
  if (byAction() && self.length > 0) noteStored("");
  return apply(native, self, args);
});

// An item can also be set as a property, which cannot be wrapped. So an area is copied when an action first asks for it.

/** @type {(area: Storage) => Items | null} */
const itemsOf = (area) => {
  const keys = ownKeys(area);
  if (keys.length > MAX_ITEMS) return null;
  const items = /** @type {Items} */ (/** @type {unknown} */ ({ __proto__: null }));
  for (let i = 0; i < keys.length; i++) items[/** @type {string} */ (keys[i])] = apply(getItem, area, [keys[i]]);
  return items;
};
for (const name of ["localStorage", "sessionStorage"]) {
  const property = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(window, name));
  wrap(property, "get", (native, self, args) => {
    const area = apply(native, self, args);
    if (area && !copyOf(area) && byAction()) add(areas, { area, items: itemsOf(area) });
    return area;
  });
  Object.defineProperty(window, name, property);
}

const compareAreas = () => {
  for (let i = 0; i < areas.length; i++) {
    const { area, items } = areas[i];
    const present = items && itemsOf(area);
    if (!present) continue;
    for (const key in { ...items, ...present }) if (timeless(items[key]) !== timeless(present[key])) noteStored(key);
  }
};

for (const method of ["add", "put", "delete", "clear"]) {
  wrap(IDBObjectStore.prototype, method, (native, self, args) => {
    const request = apply(native, self, args);
    if (byAction()) noteStored(self.name);
    return request;
  });
}

const cookie = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(Document.prototype, "cookie"));
wrap(cookie, "set", (native, self, args) => {
  if (!byAction() || typeof args[0] !== "string") return apply(native, self, args);
  const read = () => timeless(apply(/** @type {() => string} */ (cookie.get), self, []));
  const before = read();
  apply(native, self, args);
  if (read() !== before) noteStored(args[0].split("=")[0]);
});
Object.defineProperty(Document.prototype, "cookie", cookie);

export const storedKeys = () => {
  compareAreas();
  return stored;
};
