// @ts-check
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toJavaScript } from "./to-javascript.js";

/**
 * Builds the files that differ between two records of the source.
 * @param {string} root
 * @param {string} before
 * @param {string} after
 */
export function update(root, before, after) {
  const [built, wanted] = [stampsIn(before), stampsIn(after)];
  const outputOf = (/** @type {string} */ file) => join(root, "dist", file.replace(/\.ts$/, ".js"));
  for (const file of built.keys()) if (!wanted.has(file)) rmSync(outputOf(file), { force: true });
  const changed = [...wanted.keys()].filter((file) => built.get(file) !== wanted.get(file));
  const hasBuildChanged = changed.some((file) => file.startsWith("runtime/build/"));
  for (const file of hasBuildChanged ? wanted.keys() : changed) {
    if (!existsSync(join(root, file))) continue;
    const content = readFileSync(join(root, file));
    replaceFile(outputOf(file), file.endsWith(".ts") ? toJavaScript(file, content.toString()) : content);
  }
}

/** @param {string} record */
function stampsIn(record) {
  return new Map([...record.matchAll(/^(.+)\t(.+)$/gm)].map(([, file = "", stamp]) => [file, stamp]));
}

/**
 * A process that starts meanwhile reads the old file or the new one, never half of it.
 * @param {string} path
 * @param {string | Buffer} content
 */
export function replaceFile(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}`);
  writeFileSync(draft, content);
  renameSync(draft, path);
}
