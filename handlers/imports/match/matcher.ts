import { isDeepStrictEqual } from "node:util";
import { isRecord, listOf, quoted } from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { RowProblem } from "../tally.ts";
import { bestOf, contradicts, fits, isEquallyKnown, type Link, type Rules, strengthOf } from "./fit.ts";
import { FINGERPRINT } from "./ids.ts";
import type { Candidate, Pool, Sought } from "./pool.ts";
import type { Profile } from "./profile.ts";
import type { Subject } from "./subject.ts";

/** A kind's own word on whether a row is a record. Undefined leaves it to the usual rules. */
export type Judge = (row: Profile, record: Profile, link: Link) => boolean | undefined;

export interface Match {
  candidate: Candidate;
  /** With `presumed` the row is taken for the record, but may not change it. */
  link: Link | "presumed";
}

const NOTES = {
  id: "Rows whose id a different record has, made records of their own. If they are the same, undo this and use --overwrite",
  name: "Rows that differ from a record of their name or address, made records of their own",
  otherId: "Rows with the name and address of a record that came with another id, made records of their own",
  several: "Rows that fit several records equally, made records of their own",
  presumed:
    "Rows taken for an edited record that has their address under another name, which was left as it is",
};

/** Whether the record has each of the row's values already. */
const holdsAll = (record: Values, row: Values): boolean =>
  Object.entries(row).every(([name, value]) =>
    isRecord(value) && isRecord(record[name])
      ? Object.entries(value).every(([key, part]) => isDeepStrictEqual((record[name] as Values)[key], part))
      : !(name in record) || isDeepStrictEqual(record[name], value),
  );

/** Decides which record each row of a batch is. A row that is in doubt is no record, and the report names both. */
export class Matcher {
  readonly #batch: Batch;
  readonly #pool: Pool;
  readonly #rules: Rules;
  readonly #judge: Judge | undefined;
  readonly #subject: Subject;

  constructor(batch: Batch, subject: Subject, pool: Pool, judge: Judge | undefined) {
    this.#batch = batch;
    this.#pool = pool;
    this.#rules = subject.rules;
    this.#judge = judge;
    this.#subject = subject;
  }

  /** Gives each stored record to at most one row. The rows that fit best choose first. */
  claim(rows: Sought[]): Map<Sought, Match> {
    const matches = new Map<Sought, Match>();
    const take = (row: Sought, match: Match | undefined) => {
      if (!match) return;
      matches.set(row, match);
      match.candidate.takenBy = row;
    };
    const ranked = rows.map((row) => ({ row, best: this.#best(row, this.#pool.linksOf(row)) }));
    for (const { row, best } of ranked.sort(
      (a, b) => (b.best[0]?.strength ?? 0) - (a.best[0]?.strength ?? 0),
    )) {
      const free = best.filter(({ candidate }) => !candidate.takenBy);
      const isAsItWas = ({ candidate }: Match) => holdsAll(candidate.profile.values, row.profile.values);
      const isOnly = (this.#rules.isContact ? best : free).length === 1;
      take(row, isOnly ? free[0] : free.find(isAsItWas));
    }
    for (const { row, best } of ranked) if (best.length === 0) take(row, this.#presumed(row));
    return matches;
  }

  /** For a row that has no stored record to itself: the record of an earlier row that it repeats. */
  repeated(row: Sought): Match | undefined {
    if (!this.#rules.isContact) return undefined;
    const links = this.#pool
      .linksOf(row)
      .filter(
        ([{ takenBy }, link]) =>
          link === "name" && (takenBy?.sourceId === undefined || row.sourceId === undefined),
      );
    const [only, ...others] = this.#best(row, links);
    return others.length === 0 && only?.candidate.takenBy ? only : undefined;
  }

  /** Throws if the row has a unique key of a record that it is not. */
  checkKeys(row: Sought, match: Match | undefined): void {
    const { external_id } = row.profile.values;
    if (this.#rules.keys.length === 0 && external_id === undefined) return;
    for (const candidate of this.#pool.around(row)) {
      if (candidate === match?.candidate) continue;
      const hasId = external_id && external_id === candidate.profile.values.external_id;
      const key = hasId ? ["external_id"] : this.#pool.sharedKey(row, candidate.profile);
      if (!key) continue;
      const shared = `${this.#named(candidate)} has the same ${listOf(key, "and")}`;
      throw new RowProblem(
        key[0] as string,
        match
          ? `This row's id is that of ${this.#named(match.candidate)}, but ${shared}.`
          : `This row, for ${quoted(row.profile.name)}, seems to be a different record, but ${shared}. Change one of them or, if they are the same, use --overwrite.`,
      );
    }
  }

  /** Reports a row that becomes a new record beside a stored one that it might have been. */
  noteDoubt(row: Sought): void {
    const { distinct, email = "" } = this.#rules;
    const near = this.#pool.linksOf(row).filter(([{ stored, takenBy, profile }, link]) => {
      if (link !== "name") return link === "id" && stored;
      const isNear =
        profile.nameKey === row.profile.nameKey || profile.compare(row.profile, email) === "agrees";
      return (
        stored &&
        !takenBy &&
        isNear &&
        distinct.every((path) => profile.compare(row.profile, path) !== "differs")
      );
    });
    const best = this.#best(row, near);
    const [candidate, link] = near.find(([, one]) => one === "id") ?? near[0] ?? [];
    if (!candidate) {
      if (row.sourceId !== undefined) this.#noteOtherId(row);
      return;
    }
    if (best.length > 1) this.#note(NOTES.several, row, ...best.slice(0, 3).map((one) => one.candidate));
    else this.#note(link === "id" ? NOTES.id : NOTES.name, row, candidate);
  }

  #noteOtherId(row: Sought): void {
    const { email = "" } = this.#rules;
    const twin = this.#pool
      .around(row)
      .find(
        ({ stored, takenBy, profile }) =>
          stored &&
          !takenBy &&
          profile.nameKey === row.profile.nameKey &&
          profile.compare(row.profile, email) === "agrees",
      );
    if (twin) this.#note(NOTES.otherId, row, twin);
  }

  #best(row: Sought, links: [Candidate, Link][]): (Match & { strength: number })[] {
    const fitting = links
      .filter(([{ profile }, link]) => this.#fits(row, profile, link))
      .map(([candidate, link]) => ({
        candidate,
        link,
        strength: strengthOf(this.#rules, row.profile, candidate.profile, link),
      }));
    return bestOf(fitting, ({ candidate }) => isEquallyKnown(this.#rules, row.profile, candidate.profile));
  }

  #fits(row: Sought, record: Profile, link: Link): boolean {
    if (link === "certain" || (this.#batch.overwrite && link !== "name")) return true;
    if (link === "name" && row.rival && !this.#rules.isContact && this.#mayBeRivals(row, record))
      return false;
    return this.#judge?.(row.profile, record, link) ?? fits(this.#rules, row.profile, record, link);
  }

  /** Whether the record may belong to the row's rival, which another batch may hold. */
  #mayBeRivals({ rival, profile }: Sought, record: Profile): boolean {
    const { _source_id, created_at } = record.values as Record<string, string | null>;
    const isFromRow = _source_id?.startsWith(FINGERPRINT) === true;
    // A copy needs a record that no row has made. Any other row must keep off those that its own import has made.
    if (isFromRow && (rival === "copy" || (created_at as string) >= this.#batch.startedAt)) return true;
    return rival !== "namesake" && contradicts(this.#rules, profile, record);
  }

  /** Where the history does not reach, a contact with the row's address and nothing against it was probably renamed. */
  #presumed(row: Sought): Match | undefined {
    const { email = "", compared, isContact } = this.#rules;
    const [found, ...others] = this.#pool.linksOf(row).filter(([{ profile, takenBy }]) => {
      if (!isContact || takenBy || !profile.isEdited || !profile.past.hasGap) return false;
      return (
        profile.compare(row.profile, email) === "agrees" &&
        compared.every((path) => profile.compare(row.profile, path) !== "differs")
      );
    });
    if (!found || others.length > 0) return undefined;
    this.#note(NOTES.presumed, row, found[0]);
    return { candidate: found[0], link: "presumed" };
  }

  #note(text: string, { line, profile }: Sought, ...candidates: Candidate[]): void {
    const names = candidates.map((candidate) => this.#named(candidate));
    const own = profile.name && ` ${quoted(profile.name)}`;
    this.#batch.tally.note(text, `line ${line}${own} beside ${listOf(names, "and")}`);
  }

  #named({ profile, stored, takenBy }: Candidate): string {
    if (!stored) return `line ${takenBy?.line}`;
    const id = `record ${stored.id}`;
    if (!this.#subject.mayQuote || !profile.name) return id;
    this.#batch.tally.quotes(this.#subject.tracked.readers);
    return `${quoted(profile.name)} (${id})`;
  }
}
