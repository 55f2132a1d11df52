import type { Diff } from "../diff.ts";
import type { Finding } from "../finding.ts";
import {
  HOW_TO_RECORD,
  reachOf,
  type Section,
  sampleRecord,
  sectionsOf,
  spaced,
  unusedAdvice,
  unusedTitle,
  verdictLine,
} from "./outline.ts";

const WORD_JOINER = "&#8288;";

/** Text that renders as written: no markup, and no link, mention or emoji of the kind that GitHub finds itself. */
function plain(text: string): string {
  return text
    .replace(/[\\`*[\]<>&~|$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/@|#(?=\d)|:(?=\S)|www(?=\.)/gi, `$&${WORD_JOINER}`);
}

export function markdownLines(diff: Diff): string[] {
  const record = sampleRecord(diff);
  const unused = diff.unusedRecords.map(
    (unused) => `- The record for ${plain(`${unused.finding}. ${unusedAdvice(unused)}`)}`,
  );
  return spaced([
    ["## Contract changes"],
    [`**${verdictLine(diff)}**`],
    [plain([`Compared ${diff.head} with ${diff.base}.`, ...diff.notes].join(" "))],
    ...sectionsOf(diff).flatMap(sectionBlocks),
    ...(unused.length > 0 ? [[`### ${unusedTitle(diff)}`], unused] : []),
    ...(record ? [[HOW_TO_RECORD], ["```yaml", ...record, "```"]] : []),
  ]);
}

function sectionBlocks({ title, findings, isBrief, more }: Section): string[][] {
  const body = [findings.flatMap(findingLines), ...(more ? [[more]] : [])];
  return isBrief
    ? [[`<details><summary>${title}</summary>`], ...body, ["</details>"]]
    : [[`### ${title}`], ...body];
}

/** An id holds no backtick, so it is safe in a code span. */
function findingLines(finding: Finding): string[] {
  const { id, message, excused } = finding;
  const line = `- \`${id}\` ${plain([message, reachOf(finding) ?? []].flat().join(" "))}`;
  return excused === undefined ? [line] : [line, `  - Reason: ${plain(excused)}`];
}
