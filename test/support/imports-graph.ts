import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PACKAGE_ROOT } from "./folders.ts";

const ANY_IMPORT = /(?:^(?:import|export|\}) [^"`\n]*from |^import |\bimport\()"([^"$]+)"/gm;
/** Imports that load code, at once or later, and the files that workers are started with. */
export const LOADING =
  /(?:^(?:import|export) (?!type )[^"`;]*? from |^import |(?<!typeof )\bimport\(|\bnew URL\((?="[^"]+\.ts"))"([^"$]+)"/gm;

/** Every import in a folder's source, as `[file, target]`. A relative target is given from the package's root. */
export function importsIn(folder, pattern = ANY_IMPORT) {
  const files = readdirSync(join(PACKAGE_ROOT, folder), { recursive: true }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  return files.flatMap((name) => {
    const file = posix.join(folder, name);
    const found = readFileSync(join(PACKAGE_ROOT, file), "utf8").matchAll(pattern);
    return [...found].map(([, target]) => [
      file,
      /^\.|\.ts$/.test(target) ? posix.join(posix.dirname(file), target) : target,
    ]);
  });
}

/** One circle of imports for each file that closes one, as `a → b → a`. */
export function cyclesIn(edges) {
  const targets = new Map();
  for (const [from, to] of edges) targets.set(from, [...(targets.get(from) ?? []), to]);
  const [done, cycles] = [new Set(), []];
  function visit(path) {
    for (const next of targets.get(path.at(-1)) ?? []) {
      if (path.includes(next)) cycles.push([...path.slice(path.indexOf(next)), next].join(" → "));
      else if (!done.has(next)) visit([...path, next]);
    }
    done.add(path.at(-1));
  }
  for (const start of targets.keys()) if (!done.has(start)) visit([start]);
  return cycles;
}
