import { counted, headOf } from "../../runtime/text/phrases.ts";
import type { CheckResult } from "./run.ts";

const LONGEST_VALUE = 400;
const STACK_LINES = 4;

export function countOutcomes(results: CheckResult[]): Record<CheckResult["outcome"], number> {
  const count = (wanted: string) => results.filter(({ outcome }) => outcome === wanted).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

export function summaryOf(results: CheckResult[]): string {
  const counts = Object.entries(countOutcomes(results)).filter(([, count]) => count > 0);
  return counts.map(([outcome, count]) => `${count} ${outcome}`).join(", ");
}

/** One tool's results, as lines. Checks that failed or were skipped for the same reason are shown together. */
export function linesOf(results: CheckResult[]): string[] {
  const lines = [
    `${countOutcomes(results).failed > 0 ? "FAIL" : "ok  "} ${results[0]?.tool}: ${summaryOf(results)}`,
  ];
  const groups = new Map<string, CheckResult[]>();
  for (const result of results.filter(({ outcome }) => outcome !== "passed")) {
    const reason = [result.outcome, result.message, result.call?.cause].join("\n");
    groups.set(reason, [...(groups.get(reason) ?? []), result]);
  }
  for (const [first, ...rest] of groups.values() as Iterable<[CheckResult, ...CheckResult[]]>) {
    const { tool, kind, check, outcome, message = "", call } = first;
    const kinds = [...new Set(rest.map(({ kind }) => kind))].join(", ");
    const details = [
      message,
      ...(call
        ? [`input:  ${call.tool === tool ? "" : `${call.tool} `}${clipped(JSON.stringify(call.input))}`]
        : []),
      ...(call?.text ? [`answer: ${call.status} ${clipped(gistOf(call.text))}`] : []),
      ...(call?.cause ? `cause:  ${call.cause}`.split("\n").slice(0, STACK_LINES).map(clipped) : []),
      ...(rest.length > 0 ? [`The same goes for ${counted(rest.length, "more check")} (${kinds}).`] : []),
    ];
    lines.push(`     ${outcome}: ${kind}: ${check}`, ...details.map((line) => `       ${line}`));
  }
  return lines;
}

/** An answer without its envelope and receipt. */
function gistOf(text: string): string {
  const body = JSON.parse(text);
  const { receipt: _, ...gist } = body.error ?? body.data ?? body;
  return JSON.stringify(gist);
}

const clipped = (text: string) =>
  text.length > LONGEST_VALUE ? `${headOf(text, LONGEST_VALUE)}… (--json has all of it)` : text;
