// Writes the keys and values of IndexedDB as JSON, and reads them back. The notation is that of Playwright's
// storage-state files; `blob`, `dv` and `ck` are added for what it cannot hold.

/** @typedef {null | boolean | number | string | Encoded[] | {[tag: string]: any}} Encoded */

/** @type {Record<string, new (buffer: ArrayBuffer) => ArrayBufferView>} */
const typedArrays = {
  i8: Int8Array,
  ui8: Uint8Array,
  ui8c: Uint8ClampedArray,
  i16: Int16Array,
  ui16: Uint16Array,
  i32: Int32Array,
  ui32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
  bi64: BigInt64Array,
  bui64: BigUint64Array,
};

/** @type {Record<string, unknown>} */
const constants = { undefined: undefined, null: null, NaN: NaN, Infinity: Infinity, "-Infinity": -Infinity, "-0": -0 };

/** @param {ArrayBufferLike | ArrayBufferView} data */
function toBase64(data) {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0)).buffer;

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isPlain = (value) =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * Reports whether JSON holds a value as it is.
 * @param {unknown} value
 * @returns {boolean}
 */
export function isJSON(value, seen = new Set()) {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (seen.has(value)) return false;
  seen.add(value);
  if (Array.isArray(value)) return Array.from(value).every((item) => isJSON(item, seen));
  return isPlain(value) && Object.values(value).every((item) => isJSON(item, seen));
}

/**
 * Estimates the bytes that a value takes, without copying it.
 * @param {unknown} value
 * @returns {number}
 */
export function sizeOf(value, seen = new Set()) {
  if (typeof value === "string") return value.length + 3;
  if (typeof value !== "object" || value === null || seen.has(value)) return 8;
  if (value instanceof Blob) return value.size;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
  seen.add(value);
  const parts =
    Array.isArray(value) || value instanceof Set
      ? value
      : value instanceof Map
        ? [...value].flat()
        : Object.entries(value).flat();
  let size = 2;
  for (const part of parts) size += sizeOf(part, seen);
  return size;
}

/**
 * Throws for what cannot leave the browser, such as a key that is not extractable or a handle to a file.
 * @param {unknown} value
 * @param {Map<unknown, number>} numbers the containers that have been written
 * @returns {Promise<Encoded>}
 */
export async function encode(value, numbers = new Map()) {
  const constant = Object.keys(constants).find((name) => Object.is(constants[name], value));
  if (constant) return { v: constant };
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return { bi: String(value) };
  if (value instanceof Date) return { d: value.toJSON() };
  if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
  if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
  if (value instanceof ArrayBuffer) return { ab: { b: toBase64(value) } };
  if (value instanceof DataView) return { dv: toBase64(value) };
  const k = Object.keys(typedArrays).find((name) => value instanceof typedArrays[name]);
  if (k && ArrayBuffer.isView(value)) return { ta: { b: toBase64(value), k } };
  if (value instanceof Blob) {
    const file = value instanceof File ? { name: value.name, lastModified: value.lastModified } : {};
    return { blob: { b: toBase64(await value.arrayBuffer()), type: value.type, ...file } };
  }
  if (isSecureContext && value instanceof CryptoKey) {
    return {
      ck: {
        jwk: await crypto.subtle.exportKey("jwk", value),
        algorithm: await encode({ ...value.algorithm }),
        usages: value.usages,
      },
    };
  }
  const known = numbers.get(value);
  if (known) return { ref: known };
  numbers.set(value, numbers.size + 1);
  const [tag, parts] = partsOf(value);
  /** @type {Encoded[]} */
  const written = [tag];
  for (const part of parts) written.push(await encode(part, numbers));
  return written;
}

/**
 * @param {unknown} value
 * @returns {[string, Iterable<unknown>]}
 */
function partsOf(value) {
  if (Array.isArray(value)) return ["a", value];
  if (value instanceof Set) return ["s", value];
  if (value instanceof Map) return ["m", [...value].flat()];
  if (isPlain(value)) return ["o", Object.entries(value).flat()];
  throw new TypeError("it cannot be copied");
}

/**
 * @param {Encoded} encoded
 * @param {unknown[]} containers those that have been read, by their number less one
 * @returns {Promise<any>}
 */
export async function decode(encoded, containers = []) {
  if (typeof encoded !== "object" || encoded === null) return encoded;
  if (Array.isArray(encoded)) return decodeContainer(encoded[0], encoded.slice(1), containers);
  // Earlier releases of Playwright write containers as objects.
  if ("a" in encoded) return decodeContainer("a", encoded.a, containers);
  if ("o" in encoded) return decodeContainer("o", encoded.o.flatMap(Object.values), containers);
  if ("ref" in encoded) return containers[encoded.ref - 1];
  if ("v" in encoded) return constants[encoded.v];
  if ("bi" in encoded) return BigInt(encoded.bi);
  if ("d" in encoded) return new Date(encoded.d ?? NaN);
  if ("r" in encoded) return new RegExp(encoded.r.p, encoded.r.f);
  if ("e" in encoded) return Object.assign(new Error(encoded.e.m), { name: encoded.e.n, stack: encoded.e.s });
  if ("ab" in encoded) return fromBase64(encoded.ab.b);
  if ("dv" in encoded) return new DataView(fromBase64(encoded.dv));
  if ("ta" in encoded) return new typedArrays[encoded.ta.k](fromBase64(encoded.ta.b));
  if ("blob" in encoded) {
    const { b, name, ...options } = encoded.blob;
    return name === undefined ? new Blob([fromBase64(b)], options) : new File([fromBase64(b)], name, options);
  }
  if ("ck" in encoded)
    return crypto.subtle.importKey("jwk", encoded.ck.jwk, await decode(encoded.ck.algorithm), true, encoded.ck.usages);
  throw new TypeError(`a value has the unknown tag ${Object.keys(encoded)[0]}`);
}

/**
 * @param {Encoded} tag
 * @param {Encoded[]} written
 * @param {unknown[]} containers
 */
async function decodeContainer(tag, written, containers) {
  /** @type {any} */
  const container = tag === "a" ? [] : tag === "s" ? new Set() : tag === "m" ? new Map() : {};
  containers.push(container);
  const parts = [];
  for (const part of written) parts.push(await decode(part, containers));
  for (let at = 0; at < parts.length; at++) {
    if (tag === "a") container.push(parts[at]);
    else if (tag === "s") container.add(parts[at]);
    else if (tag === "m") container.set(parts[at], parts[++at]);
    else Object.defineProperty(container, parts[at], { value: parts[++at], enumerable: true });
  }
  return container;
}
