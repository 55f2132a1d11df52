// What vitest.config.ts works out from the test files themselves.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BaseSequencer } from "vitest/node";

const TESTS = join(import.meta.dirname, "..");

/** The test files that never import `support/postgres.ts`, even indirectly. Nothing else knows which database a run is on. */
export function filesBlindToDatabase() {
  const files = readdirSync(TESTS, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const importsOf = (file) =>
    [...readFileSync(join(TESTS, file), "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g)].map(([, target]) =>
      join(dirname(file), target),
    );
  const imports = files.map((file) => [file, importsOf(file)]);
  const aware = new Set(["support/postgres.ts"]);
  for (const known of aware)
    for (const [file, targets] of imports) if (targets.includes(known)) aware.add(file);
  return files.filter((file) => file.endsWith(".test.ts") && !aware.has(file)).map((file) => `test/${file}`);
}

/**
 * Starts the files that match `patterns` first, in that order. With no timings from an earlier run, vitest goes by
 * size, and a short file that takes minutes would run alone at the end.
 */
export function longestFirst(patterns) {
  const rankOf = ({ moduleId }) => [...patterns, /./].findIndex((pattern) => pattern.test(moduleId));
  return class extends BaseSequencer {
    async sort(files) {
      return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
    }
  };
}
