// Whether a row is a given record. The reader asks this of two rows of one file, and the importer of a stored record.

import type { Identity } from "svc/internal";
import type { Values } from "../kinds/shape.ts";
import { goesByOtherName } from "./other-names.ts";
import type { Agreement, Profile } from "./profile.ts";
import { areAlike, caseless, isPhone, isShortFor, isWebsite, wordsOf } from "./text.ts";

/** What a row and a record have in common before their other values are weighed, strongest first. */
export const LINKS = ["certain", "key", "id", "name"] as const;
export type Link = (typeof LINKS)[number];

export interface Rules extends Identity {
  /** The fields that state a fact about a record. A status does not, since it moves. */
  facts: string[];
  /** For each reference, what a file calls its record: `client` for `clientId`. */
  links: Record<string, string>;
  /** Sets of fields whose values no two records share. */
  keys: string[][];
  /** Two rows of a file may be one record. Other things, such as two taxi fares, are as many as their rows. */
  isContact: boolean;
}

/** Keys of `details` that tell two namesakes apart, whatever else they share. */
const PERSONAL = /birth|^dob$|^vat|^tax_(?:id|n)|registration|^company_(?:no|number)/;

/** The first of the compared paths that both have decides. */
function evidenceOf({ compared }: Rules, row: Profile, record: Profile): [path: string, Agreement] | [] {
  const personal = Object.keys((row.values.details as Values | undefined) ?? {})
    .filter((key) => PERSONAL.test(key))
    .map((key) => `details.${key}`);
  for (const path of [...compared.slice(0, 1), ...personal, ...compared.slice(1)]) {
    const agreement = record.compare(row, path);
    if (agreement) return [path, agreement];
  }
  return [];
}

const count = (paths: string[], row: Profile, record: Profile, wanted: Agreement) =>
  paths.filter((path) => record.compare(row, path) === wanted).length;

export const contradicts = ({ facts }: Rules, row: Profile, record: Profile) =>
  facts.some((path) => record.compare(row, path) === "differs");

/** Whether the record was renamed here, and the row has its earlier name. */
export function hasFormerName({ name = "" }: Rules, row: Profile, record: Profile): boolean {
  const earlier = [record.values._imported_name, ...(record.past.replaced.get(name) ?? [])];
  return (
    row.nameKey !== record.nameKey &&
    earlier.some((text) => typeof text === "string" && caseless(text) === row.nameKey)
  );
}

export const hasName = (rules: Rules, row: Profile, record: Profile) =>
  row.nameKey !== "" && (row.nameKey === record.nameKey || hasFormerName(rules, row, record));

/** Another program may have given the same id to something else, so an id needs something that bears it out. */
function fitsById(rules: Rules, row: Profile, record: Profile): boolean {
  const keyed = rules.keys.flat();
  if (count(keyed, row, record, "differs") > 0) return false;
  if (hasName(rules, row, record)) return true;
  const [path = "", evidence] = evidenceOf(rules, row, record);
  if (evidence === "agrees" && (path === rules.email || isPhone(path) || isWebsite(path))) return true;
  if (evidence === "differs") return false;
  const conflicts = count(rules.distinct, row, record, "differs");
  const agreements = count(rules.facts, row, record, "agrees");
  if (row.name === "" || record.name === "") return conflicts <= agreements;
  if (conflicts > 0) return false;
  if (areAlike(row.name, record.name) || goesByOtherName(row, record, false)) return true;
  // The prefix names the program that the id is from, so less has to bear it out.
  if (!/^(?:hubspot|pipedrive):/.test(String(row.values.source_id))) return agreements >= 3;
  const words = wordsOf(record.name);
  return agreements > 0 || wordsOf(row.name).some((word) => word.length > 3 && words.includes(word));
}

/** Colleagues and relatives share addresses, so the names must bear the address out. */
function fitsByEmail({ email = "" }: Rules, row: Profile, record: Profile): boolean {
  if (row.name === "" || record.name === "" || areAlike(row.name, record.name, isShortFor)) return true;
  const [first = ""] = wordsOf(row.name);
  const [mailbox = ""] = row.text(email).split("@");
  return first.length > 2 && first === wordsOf(record.name)[0] && mailbox.startsWith(first);
}

function fitsByName(rules: Rules, row: Profile, record: Profile): boolean {
  const { distinct, compared, email = "", isContact } = rules;
  if (distinct.some((path) => record.compare(row, path) === "differs")) return false;
  if (count(rules.keys.flat(), row, record, "differs") > 0) return false;
  const [path, evidence] = evidenceOf(rules, row, record);
  if (!hasName(rules, row, record)) {
    if (!isContact || evidence === "differs") return false;
    if (goesByOtherName(row, record, evidence === undefined && !record.past.hasGap)) return true;
    return path === email && fitsByEmail(rules, row, record);
  }
  if (evidence) return evidence === "agrees";
  // Where the address is a field of its own, records are known by it, and a name alone does not make up for it.
  if (!isContact || email.includes(".") || row.text(email) + record.text(email) === "") return true;
  return [row, record].some((one) => compared.every((each) => one.text(each) === ""));
}

export function fits(rules: Rules, row: Profile, record: Profile, link: Link): boolean {
  if (link === "id") return fitsById(rules, row, record);
  if (link === "name") return fitsByName(rules, row, record);
  // A key of several fields, such as a van and a day, is a place that something else may have taken.
  const isPlace = link === "key" && rules.keys.every((key) => key.length > 1);
  if (!isPlace || row.name === "" || record.name === "") return true;
  return hasName(rules, row, record) || areAlike(row.name, record.name);
}

/** Of the records that fit a row, the one with the highest rank fits best. */
export function rankOf(rules: Rules, row: Profile, record: Profile, link: Link): number {
  const identifying = [...rules.compared, ...rules.distinct];
  const marks = [
    evidenceOf(rules, row, record)[1] === "agrees" || count(rules.distinct, row, record, "agrees") > 0,
    row.nameKey === record.nameKey,
    !contradicts(rules, row, record),
    identifying.every((path) => row.text(path) === record.text(path)),
  ];
  return marks.reduce((rank: number, mark) => rank * 2 + Number(mark), LINKS.length - LINKS.indexOf(link));
}
