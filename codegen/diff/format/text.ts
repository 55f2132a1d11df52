import type { Diff } from "../diff.ts";
import type { Finding } from "../finding.ts";
import {
  HOW_TO_RECORD,
  reachOf,
  sampleRecord,
  sectionsOf,
  spaced,
  unusedAdvice,
  unusedTitle,
  verdictLine,
} from "./outline.ts";

const indented = (lines: (string | undefined)[]) => lines.flatMap((line) => (line ? [`  ${line}`] : []));

/** The verdicts come last, where a terminal leaves them in sight. */
export function textLines(diff: Diff): string[] {
  const record = sampleRecord(diff);
  const unused = diff.unusedRecords.map((unused) => `${unused.finding}  ${unusedAdvice(unused)}`);
  const blocks = [
    [`Comparing ${diff.head} with ${diff.base}.`, ...diff.notes],
    ...sectionsOf(diff).map(({ title, findings, isBrief, more }) => [
      title,
      ...indented([...findings.flatMap(isBrief ? briefly : inFull), more]),
    ]),
    unused.length > 0 ? [unusedTitle(diff), ...indented(unused)] : undefined,
    record && [HOW_TO_RECORD, ...indented(record)],
    [verdictLine(diff)],
  ];
  return spaced(blocks);
}

const briefly = ({ id, message }: Finding) => [`${id}  ${message}`];

function inFull(finding: Finding): string[] {
  const { id, message, excused } = finding;
  return [id, ...indented([message, reachOf(finding), excused && `Reason: ${excused}`])];
}
