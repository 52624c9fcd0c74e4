// Runs the official MCP conformance suite. It imports fs.globSync, which Node 20 lacks, for a command that
// is not used here; so on Node 20 it is given an fs that has the name.
import fs from "node:fs";
import { register } from "node:module";

if (!("globSync" in fs)) {
  const asModule = (/** @type {string} */ source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const filled = asModule(`export * from "node:fs"; export function globSync() { throw new Error("needs Node 22"); }`);
  register(
    asModule(`export const resolve = (name, context, next) =>
      next(name === "fs" && context.parentURL.includes("/conformance/dist/") ? ${JSON.stringify(filled)} : name, context);`),
  );
}
await import(import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"));
