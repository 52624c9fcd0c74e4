#!/usr/bin/env node
// Runs the binary, for `npx porthole-browser` and the command `porthole`.

import { spawn } from "node:child_process";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { findBinary } from "./binary.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

try {
  const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
  child.on("error", fail);
  child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
  // A terminal sends Ctrl+C to both processes, and a second one would end the binary before it has cleared up.
  const inTerminal = [0, 1, 2].some(isatty);
  process.on("SIGINT", () => inTerminal || child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  process.on("SIGHUP", () => inTerminal || child.kill("SIGTERM"));
} catch (error) {
  fail(error);
}
