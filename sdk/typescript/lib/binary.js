import { createRequire } from "node:module";

/** @type {typeof import("../types/index.js").findBinary} */
export function findBinary() {
  if (process.env.PORTHOLE_BINARY) return process.env.PORTHOLE_BINARY;
  const holder = `porthole-browser-${process.platform}-${process.arch}`;
  const name = process.platform === "win32" ? "porthole.exe" : "porthole";
  try {
    return createRequire(import.meta.url).resolve(`${holder}/${name}`);
  } catch (cause) {
    throw new Error(
      `porthole's binary is missing: the package ${holder} is not installed. ` +
        "Install porthole-browser again with its optional dependencies, or set PORTHOLE_BINARY.",
      { cause },
    );
  }
}
