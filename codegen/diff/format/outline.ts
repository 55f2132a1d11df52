import { counted, listOf } from "../../../runtime/text/phrases.ts";
import type { Diff } from "../diff.ts";
import type { Finding, Verdict } from "../finding.ts";
import type { UnusedRecord } from "../records.ts";

const MOST_NAMED = 6;
const MOST_COMPATIBLE = 100;

export interface Section {
  title: string;
  findings: Finding[];
  /** For compatible changes, which get a line each. */
  isBrief: boolean;
  /** A last line, if some findings were left out. */
  more?: string;
}

/** The findings in the order of a report. Those that need a decision are never left out. */
export function sectionsOf({ findings }: Diff): Section[] {
  const section = (title: string, verdict: Verdict, isExcused: boolean): Section => {
    const all = findings.filter(
      (found) => found.verdict === verdict && (found.excused !== undefined) === isExcused,
    );
    const isBrief = verdict === "compatible";
    const shown = isBrief ? all.slice(0, MOST_COMPATIBLE) : all;
    const more =
      all.length > shown.length ? `And ${all.length - shown.length} more, which --json lists.` : undefined;
    return { title: `${title} (${all.length})`, findings: shown, isBrief, more };
  };
  return [
    section("Breaks callers", "breaking", false),
    section("Widens authority", "widening", false),
    section("Breaks callers, on record", "breaking", true),
    section("Widens authority, on record", "widening", true),
    section("Compatible", "compatible", false),
  ].filter((part) => part.findings.length > 0);
}

export function verdictLine({ findings }: Diff): string {
  if (findings.length === 0) return "No change to the contract.";
  const tally = (verdict: Verdict) => {
    const all = findings.filter((finding) => finding.verdict === verdict);
    const open = all.filter(({ excused }) => excused === undefined).length;
    if (all.length === 0) return "no";
    if (open === 0) return `only on record (${counted(all.length, "finding")})`;
    return `YES (${counted(open, "finding")}${open < all.length ? `, and ${all.length - open} on record` : ""})`;
  };
  return `Breaks callers: ${tally("breaking")}. Widens authority: ${tally("widening")}.`;
}

/** Who is reached by a change to something shared. */
export function reachOf({ subject, affects }: Finding): string | undefined {
  if (affects.every((name) => name === subject)) return undefined;
  const rest = affects.length - MOST_NAMED;
  return `Affects ${listOf(rest > 1 ? [...affects.slice(0, MOST_NAMED), `${rest} more`] : affects, "and")}.`;
}

export function unusedTitle({ unusedRecords }: Diff): string {
  return `New records that match no finding (${unusedRecords.length})`;
}

export function unusedAdvice({ nearest }: UnusedRecord): string {
  return nearest ? `Did you mean ${nearest}?` : "Correct its id, or remove it.";
}

export const HOW_TO_RECORD = "If a break is meant, record it in catalog/api.yaml and run `svc generate`:";

/** The record that would excuse the first open break. */
export function sampleRecord({ findings }: Diff): string[] | undefined {
  const open = findings.find(({ verdict, excused }) => verdict === "breaking" && excused === undefined);
  return open && ["breaks:", `  - finding: ${open.id}`, "    reason: Why callers must change, and how."];
}

/** Blocks of lines, with a blank line between each two. */
export function spaced(blocks: (string[] | undefined)[]): string[] {
  return blocks.flatMap((lines) => (lines ? ["", ...lines] : [])).slice(1);
}
