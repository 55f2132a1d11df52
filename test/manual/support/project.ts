// Builds the project that several pages show, and makes their calls.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { isRecord } from "../../../runtime/contract/schema.ts";
import { writeFiles } from "../../support/folders.ts";
import { blocksIn } from "../../support/manual.ts";
import { mismatch } from "./expected.ts";
import { openShell } from "./shell.ts";

/** A block that starts with `# in catalog/x.yaml` or `// in handlers/x.ts` adds to that file. */
const PART_OF = /^(?:#|\/\/) in (\S+)\n/;

function merged(whole, part) {
  if (!isRecord(whole) || !isRecord(part)) return part;
  const added = Object.entries(part).map(([key, value]) => [key, merged(whole[key], value)]);
  return { ...whole, ...Object.fromEntries(added) };
}

/** Saves a block that is a file, or a part of one. */
export function save({ file, text, language }, root) {
  if (file) return writeFiles(root, { [file]: text });
  const whole = PART_OF.exec(text)?.[1];
  if (!whole) return;
  const before = readFileSync(join(root, whole), "utf8");
  const after = language === "yaml" ? stringify(merged(parse(before), parse(text))) : before + text;
  writeFiles(root, { [whole]: after });
}

/** Saves the blocks that are marked as tested in `test`. */
export function saveFilesShownIn(pages, test, root) {
  for (const block of pages.flatMap(blocksIn)) if (block.mark === `tested in ${test}`) save(block, root);
}

/** Runs the pages' commands that call a server, in one shell, and compares each with the output shown after it. */
export async function expectOutputsShownIn(pages, env) {
  const shell = openShell(env);
  const blocks = pages.flatMap(blocksIn);
  for (const [index, block] of blocks.entries()) {
    if (block.language !== "sh" || /^npx svc (new|test) /.test(block.text)) continue;
    const { failure, output } = await shell.run(`block-${index}`, block.text);
    const next = blocks[index + 1];
    const problem =
      failure ?? (["json", "text"].includes(next?.language) ? mismatch(output, next) : undefined);
    expect(problem, `${block.text}\n${output}`).toBeUndefined();
  }
}
