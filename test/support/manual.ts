import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./folders.ts";

const NAMED_BLOCK = /^```\w+\n(?:#|\/\/) ((?:catalog|handlers)\/\S+)\n(.*?)^```/gms;

/** The files that a page of the manual shows, each in a code block whose first line names it. */
export function filesShownIn(page) {
  const blocks = readFileSync(join(PACKAGE_ROOT, page), "utf8").matchAll(NAMED_BLOCK);
  return Object.fromEntries([...blocks].map(([, file, text]) => [file, text]));
}
