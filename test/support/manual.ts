import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PACKAGE_ROOT } from "./folders.ts";

const BLOCK = /^```\w+\n(?:(?:#|\/\/) (\S+\.\w+)\n)?(.*?)^```/gms;

/** A page's code blocks, in order. One whose first line is a comment with a path is that `file`. */
export function blocksIn(page) {
  const blocks = readFileSync(resolve(PACKAGE_ROOT, page), "utf8").matchAll(BLOCK);
  return [...blocks].map(([, file, text]) => ({ file, text }));
}

/** The files that a page of the manual shows. */
export function filesShownIn(page) {
  return Object.fromEntries(blocksIn(page).flatMap(({ file, text }) => (file ? [[file, text]] : [])));
}
