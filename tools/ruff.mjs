// Lints Python files and checks their layout with Ruff's WebAssembly build, which needs no Python packages.

import { readFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const settings = { "line-length": 120, lint: { select: ["E", "W", "F", "I", "B", "UP", "SIM"] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);

for (const path of process.argv.slice(2)) {
  const source = readFileSync(path, "utf8");
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const found = ruff.check(source);
  const problems = found.map((problem) => `${path}:${problem.start_location.row}: ${problem.code} ${problem.message}`);
  if (found.length === 0 && ruff.format(source) !== source) problems.push(`${path}: run ruff format --line-length 120`);
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;
}
