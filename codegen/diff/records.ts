import { nearest } from "../../runtime/text/nearest.ts";
import type { AcceptedBreak } from "../model/model.ts";
import type { Finding } from "./finding.ts";
import type { Pair } from "./schema/walk.ts";

/** A record that is new since the base, and excuses nothing. */
export interface UnusedRecord extends AcceptedBreak {
  /** The unexcused finding that it may have been meant for. */
  nearest?: string;
}

/** Only records that are new since the base count: the older ones were written for earlier changes. */
export function applyRecords(found: Finding[], records: Pair<AcceptedBreak[]>) {
  const [old, current] = [records.base.map(tidied), records.head.map(tidied)];
  const unclaimed = old.map((record) => JSON.stringify(record));
  const fresh = current.filter((record) => {
    const index = unclaimed.indexOf(JSON.stringify(record));
    if (index >= 0) unclaimed.splice(index, 1);
    return index < 0;
  });

  const findings = found.map((finding): Finding => {
    if (finding.verdict === "compatible") return finding;
    const names = ({ finding: id }: AcceptedBreak) => id === finding.id;
    const reasons = fresh.filter((record) => names(record) && record.reason).map(({ reason }) => reason);
    if (reasons.length > 0) return { ...finding, excused: reasons.join(" ") };
    if (fresh.some(names)) return { ...finding, message: `${finding.message} Its record gives no reason.` };
    if (!current.some(names)) return finding;
    return {
      ...finding,
      message: `${finding.message} Its record is in the base already; add another for this change.`,
    };
  });

  const serious = findings.filter(({ verdict }) => verdict !== "compatible");
  const open = serious.filter(({ excused }) => excused === undefined).map(({ id }) => id);
  const unusedRecords = fresh
    .filter((record) => !serious.some(({ id }) => id === record.finding))
    .map((record): UnusedRecord => ({ ...record, nearest: nearest(record.finding, open) }));
  return { findings, unusedRecords };
}

/** Wrapping a reason anew does not make a record new. */
function tidied({ finding, reason }: AcceptedBreak): AcceptedBreak {
  return { finding: finding.trim(), reason: reason.trim().replace(/\s+/g, " ") };
}
