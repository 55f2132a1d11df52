// A contact may be stored under the person's name and come again under the company's, or the other way round.
// Version 0.1.0 also took a job title for a name, and the surname alone from `Vorname` and `Name`.

import type { Profile } from "./profile.ts";
import { valueAt } from "./profile.ts";
import { caseless } from "./text.ts";

const NAMES = ["details.contact", "details.company"];
const MISTAKEN = ["details.title", "details.job_title", "details.full_name", "_surname"];
const ALL = [...NAMES, ...MISTAKEN];

const textsAt = ({ values }: Profile, paths: string[]) =>
  paths.map((path) => valueAt(values, path)).filter((text) => typeof text === "string");

export const otherNamesOf = (row: Profile) => textsAt(row, ALL);

/** Whether the record goes by one of the row's other names. With `isMutual`, the row also goes by one of the record's. */
export function goesByOtherName(row: Profile, record: Profile, isMutual: boolean): boolean {
  const has = (names: string[], { nameKey }: Profile) => names.some((name) => caseless(name) === nameKey);
  const ofRecord = textsAt(record, NAMES);
  if (has(textsAt(row, ["_surname"]), record)) {
    const whole = caseless(`${valueAt(record.values, "details.contact")} ${record.name}`);
    return [row.name, ...textsAt(row, NAMES)].some((name) => caseless(name) === whole);
  }
  return has(otherNamesOf(row), record) && (has(ofRecord, row) || (!isMutual && ofRecord.length === 0));
}
