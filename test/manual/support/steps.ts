// Decides what happens to each code block of a page. The comment in ../examples.test.ts has the rules.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { PACKAGE_ROOT } from "../../support/folders.ts";
import { parseBlocks, readPage } from "../../support/manual.ts";

const UNMARKED =
  "Nothing runs this block. Put <!-- tested in test/… --> or <!-- not run: the reason --> on the line before it.";

const isCommand = (block) => block?.language === "sh" && !block.mark && !block.file;

function problemWithMark(page, mark) {
  if (/^not run: \S/.test(mark)) return undefined;
  const test = /^tested in (test\/\S+)$/.exec(mark)?.[1];
  if (!test) return UNMARKED;
  if (!existsSync(join(PACKAGE_ROOT, test))) return `There is no ${test}.`;
  const readsPage = [page, basename(page)].some((name) => readPage(test).includes(`"${name}"`));
  return readsPage ? undefined : `${test} does not read "${page}".`;
}

/** The files to save and the commands to run, each with its `expected` output, and the blocks that break the rules. */
export function stepsOf(page, markdown) {
  const blocks = parseBlocks(markdown);
  const steps = [];
  const problems = [];
  for (const [index, block] of blocks.entries()) {
    const { mark, file, language, line } = block;
    let problem;
    if (mark) problem = problemWithMark(page, mark);
    else if (isCommand(block) || (file && blocks.slice(index).some(isCommand))) steps.push(block);
    else if (["json", "text"].includes(language) && isCommand(blocks[index - 1]))
      steps.at(-1).expected = block;
    else problem = UNMARKED;
    if (problem) problems.push(`${page}:${line}: ${problem}`);
  }
  return { steps, problems };
}
