// Whether a row is a given record. The reader asks this of two rows of one file, and the importer of a stored record.

import type { Identity } from "svc/internal";
import type { Values } from "../kinds/shape.ts";
import { goesByOtherName } from "./other-names.ts";
import { type Agreement, areFarApart, type Profile, valueAt } from "./profile.ts";
import { areAlike, areClose, caseless, isPhone, isShortFor, isWebsite, wordsOf } from "./text.ts";

/** What a row and a record have in common before their other values are weighed, strongest first. */
export const LINKS = ["certain", "key", "id", "name"] as const;
export type Link = (typeof LINKS)[number];

export interface Rules extends Identity {
  /** The fields that state a fact about a record. A status does not, since it moves. */
  facts: string[];
  /** Those of them that are free text, and those that are dates or times. */
  texts: string[];
  dates: string[];
  /** For each reference, what a file calls its record: `client` for `clientId`. */
  links: Record<string, string>;
  /** Sets of fields whose values no two records share. */
  keys: string[][];
  /** Two rows of a file may be one record. Other things, such as two taxi fares, are as many as their rows. */
  isContact: boolean;
}

/** Keys of `details` that tell two namesakes apart, whatever else they share. */
const PERSONAL = /birth|^dob$|^vat|^tax_(?:id|n)|registration|^company_(?:no|number)/;
const CONTACT = "details.contact";

const personalPathsOf = ({ values }: Profile) =>
  Object.keys((values.details as Values | undefined) ?? {}).flatMap((key) =>
    PERSONAL.test(key) ? `details.${key}` : [],
  );

/** The first of the compared paths that both have decides. Two people are two even at one address. */
function evidenceOf({ compared }: Rules, row: Profile, record: Profile): [path: string, Agreement] | [] {
  const personal = personalPathsOf(row).find((path) => record.compare(row, path) === "differs");
  if (personal) return [personal, "differs"];
  const contactOf = ({ values }: Profile) => wordsOf(String(valueAt(values, CONTACT)));
  const isOtherContact = compared.includes(CONTACT) && record.compare(row, CONTACT) === "differs";
  if (isOtherContact && !areAlike(contactOf(row), contactOf(record), isShortFor)) return [CONTACT, "differs"];
  for (const path of compared) {
    const agreement = path === CONTACT && isOtherContact ? "agrees" : record.compare(row, path);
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

const hasName = (rules: Rules, row: Profile, record: Profile) =>
  row.nameKey !== "" && (row.nameKey === record.nameKey || hasFormerName(rules, row, record));

/** A name such as a plate or a part number stands for one thing. Many things may be called Meeting. */
const isCode = ({ nameKey }: Profile) => /\d/.test(nameKey);

/** Two programs may also have given one id to two namesakes. It takes more than one changed value to show that. */
function isOtherNamesake(rules: Rules, row: Profile, record: Profile): boolean {
  const { compared, distinct, facts, dates } = rules;
  if (isCode(row) || count([...compared, ...facts], row, record, "agrees") > 0) return false;
  return (
    count([...compared, ...distinct], row, record, "differs") > 1 ||
    dates.some((path) => distinct.includes(path) && areFarApart(row, record, path))
  );
}

/** Another program may have given the same id to something else, so an id needs something that bears it out. */
function fitsById(rules: Rules, row: Profile, record: Profile): boolean {
  if (count(rules.keys.flat(), row, record, "differs") > 0) return false;
  if (hasName(rules, row, record)) return !isOtherNamesake(rules, row, record);
  const [path = "", evidence] = evidenceOf(rules, row, record);
  if (evidence === "agrees" && (path === rules.email || isPhone(path) || isWebsite(path))) return true;
  if (evidence === "differs") return false;
  const conflicts = count(rules.distinct, row, record, "differs");
  const agreements = count(rules.facts, row, record, "agrees");
  if (row.name === "" || record.name === "") return conflicts <= agreements;
  if (conflicts > 0) return false;
  if (areClose(row.words, record.words) || goesByOtherName(row, record, false)) return true;
  // The prefix names the program that the id is from, so less has to bear it out.
  if (!/^(?:hubspot|pipedrive):/.test(String(row.values.source_id))) return agreements >= 3;
  return agreements > 0 || row.words.some((word) => word.length > 3 && record.words.includes(word));
}

/** Colleagues, branches and relatives share addresses, so the names must bear the address out, and nothing deny it. */
function fitsByEmail({ email = "", compared }: Rules, row: Profile, record: Profile): boolean {
  if (row.name === "" || record.name === "") return true;
  const [first = ""] = row.words;
  const isOwnAddress = first.length > 2 && first === record.words[0] && row.text(email).startsWith(first);
  return (
    (isOwnAddress || areAlike(row.words, record.words, isShortFor)) &&
    count(compared, row, record, "differs") === 0
  );
}

/** For namesakes of which nothing else can be compared. */
function isNameEnough(rules: Rules, row: Profile, record: Profile): boolean {
  const { compared, distinct, texts, email = "", isContact } = rules;
  if (!isContact)
    return (
      isCode(row) || count(distinct, row, record, "agrees") > 0 || count(texts, row, record, "differs") === 0
    );
  // Leads and prospects have the address as a field of their own, and are known by it.
  const lacksAddress = !email.includes(".") && (row.text(email) === "") !== (record.text(email) === "");
  const isBare = (one: Profile) => compared.every((path) => one.text(path) === "");
  return !lacksAddress || isBare(row) || isBare(record);
}

function fitsByName(rules: Rules, row: Profile, record: Profile): boolean {
  const { distinct, keys, email, isContact } = rules;
  if (distinct.some((path) => record.compare(row, path) === "differs")) return false;
  if (keys.some((key) => count(key, row, record, "differs") > 0)) return false;
  const [path, evidence] = evidenceOf(rules, row, record);
  if (evidence === "differs") return false;
  if (hasName(rules, row, record)) return evidence === "agrees" || isNameEnough(rules, row, record);
  if (!isContact) return false;
  if (goesByOtherName(row, record, evidence === undefined && !record.past.hasGap)) return true;
  return path === email && fitsByEmail(rules, row, record);
}

export function fits(rules: Rules, row: Profile, record: Profile, link: Link): boolean {
  if (link === "id") return fitsById(rules, row, record);
  if (link === "name") return fitsByName(rules, row, record);
  // A key of several fields, such as a van and a day, is a place that something else may have taken.
  const isPlace = link === "key" && rules.keys.every((key) => key.length > 1);
  if (!isPlace || row.name === "" || record.name === "") return true;
  return hasName(rules, row, record) || areAlike(row.words, record.words);
}

/** How well a record fits a row, from the weightiest mark to the lightest. */
export function strengthOf(rules: Rules, row: Profile, record: Profile, link: Link): number {
  const marks = [
    evidenceOf(rules, row, record)[1] === "agrees" || count(rules.distinct, row, record, "agrees") > 0,
    row.nameKey === record.nameKey,
    !contradicts(rules, row, record),
  ];
  return marks.reduce((sum: number, mark) => sum * 2 + Number(mark), LINKS.length - LINKS.indexOf(link));
}

/** Whether the two have the same identifying values, and lack the same ones. */
export const isEquallyKnown = ({ compared, distinct }: Rules, row: Profile, record: Profile) =>
  [compared, distinct].every((paths) => paths.every((path) => row.text(path) === record.text(path)));

/** Of the records that fit a row, those that fit it best. */
export function bestOf<Fit extends { strength: number }>(
  fitting: Fit[],
  isEqual: (fit: Fit) => boolean,
): Fit[] {
  const most = Math.max(...fitting.map(({ strength }) => strength));
  const strongest = fitting.filter(({ strength }) => strength === most);
  const equal = strongest.length > 1 ? strongest.filter(isEqual) : [];
  return equal.length > 0 ? equal : strongest;
}
