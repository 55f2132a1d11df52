// A short text has one row, part 0, which also holds its title and summary. A long one has those in parts below 0, and
// its body in the others. So a rename leaves a long body alone, and that body can be written a part at a time.

import { createHash } from "node:crypto";
import { and, eq, gte, lt, or, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, placeholdersFor, type Reader, type Writer } from "svc/internal";
import { pacer } from "../pacer.ts";
import { lexeme, PARTIAL } from "./lexemes.ts";
import { textIndex } from "./table.ts";

/** Folded terms of up to 2,000 bytes, with no spaces. A match in `title` ranks first, and one in `body` last. */
export interface IndexedTerms {
  title: Set<string>;
  summary: Set<string>;
  /** Each term of the body, with how often it occurs. */
  body: Map<string, number>;
}

/** A short piece of a long write, which may have a transaction of its own. */
export type WriteStep = (writer: Writer) => Promise<unknown>;

/** One row is quicker to search than several, but each of its terms is an insert into the GIN index. */
const LONGEST_WHOLE = 100_000;
/** Small parts make an edit cheap, since only those that changed are written. */
const LONGEST_PART = 20_000;
const POSITIONS_LENGTH = 6;
const ANY_PART = 2 ** 30;

const belongsToOwner = and(
  eq(textIndex.workspace_id, currentWorkspace),
  eq(textIndex.owner_id, sql.placeholder("owner_id")),
);
const selectDigest = statement((db) =>
  db
    .select({ digest: textIndex.digest })
    .from(textIndex)
    .where(and(belongsToOwner, eq(textIndex.part, sql.placeholder("part")))),
);
const keepOnly = statement((db) =>
  db
    .delete(textIndex)
    .where(
      and(
        belongsToOwner,
        or(lt(textIndex.part, sql.placeholder("from")), gte(textIndex.part, sql.placeholder("until"))),
      ),
    ),
);
const upsert = statement((db) =>
  db
    .insert(textIndex)
    .values(placeholdersFor(textIndex, ["owner_id", "part", "is_partial", "digest", "terms"]) as never)
    .onConflictDoUpdate({
      target: [textIndex.workspace_id, textIndex.owner_id, textIndex.part],
      set: { is_partial: sql`excluded.is_partial`, digest: sql`excluded.digest`, terms: sql`excluded.terms` },
    }),
);

// Whoever writes has locked or just created the owner's row.

export const fitsOneRow = (...terms: Iterable<string>[]) =>
  terms.reduce((sum, some) => sum + lengthOf(some), 0) <= LONGEST_WHOLE;

/** Whether the owner is stored as a long text. */
export const isInParts = async (reader: Reader, owner_id: string) =>
  (await selectDigest(reader, { owner_id, part: -1 })).length > 0;

/** Replaces all of an owner's rows with one. If it is partial, a search reports it even with only some of the words. */
export async function writeWhole(
  writer: Writer,
  owner_id: string,
  indexed: IndexedTerms,
  isPartial: boolean,
): Promise<void> {
  await writePart(writer, { owner_id, part: 0, is_partial: isPartial }, termsOf(indexed), indexed);
  await keepOnly(writer, { owner_id, from: 0, until: 1 });
}

/** Replaces a long text's title and summary. */
export async function writeHeading(
  writer: Writer,
  owner_id: string,
  heading: Omit<IndexedTerms, "body">,
): Promise<void> {
  const indexed = { ...heading, body: new Map() };
  const parts = await partsOf(termsOf(indexed));
  for (const [index, terms] of parts.entries())
    await writePart(writer, { owner_id, part: -1 - index, is_partial: true }, terms, indexed);
  await keepOnly(writer, { owner_id, from: -parts.length, until: ANY_PART });
}

/**
 * The steps that replace a long text's body. The last part is written first, and spare parts go at the end. So even if
 * the number of parts changes, a term of both the old body and the new is in some part after every step.
 */
export async function stepsForTerms(owner_id: string, body: IndexedTerms["body"]): Promise<WriteStep[]> {
  const indexed = { title: new Set<string>(), summary: new Set<string>(), body };
  const parts = await partsOf([...body.keys()]);
  const writes = parts.map(
    (terms, part): WriteStep =>
      (writer) =>
        writePart(writer, { owner_id, part, is_partial: true }, terms, indexed),
  );
  return [
    ...writes.reverse(),
    (writer) => keepOnly(writer, { owner_id, from: -ANY_PART, until: parts.length }),
  ];
}

export async function dropTextIndex(writer: Writer, owner_id: string): Promise<void> {
  await keepOnly(writer, { owner_id, from: 0, until: 0 });
}

async function writePart(
  writer: Writer,
  row: { owner_id: string; part: number; is_partial: boolean },
  own: string[],
  indexed: IndexedTerms,
): Promise<void> {
  const entries = own.map((term) => `${lexeme(term)}:${positionsOf(term, indexed)}`);
  const terms = `${entries.sort().join(" ")} ${row.is_partial ? PARTIAL : ""}`;
  const digest = createHash("sha256").update(terms).digest("base64url").slice(0, 22);
  const [stored] = await selectDigest(writer, row);
  if (stored?.digest !== digest) await upsert(writer, { ...row, digest, terms });
}

const termsOf = ({ title, summary, body }: IndexedTerms) => [
  ...new Set([...body.keys(), ...title, ...summary]),
];

function lengthOf(terms: Iterable<string>): number {
  let length = 0;
  for (const term of terms) length += term.length + POSITIONS_LENGTH;
  return length;
}

/** A term's hash picks its part, so it stays there while other terms come and go. */
async function partsOf(terms: string[]): Promise<string[][]> {
  const count = 2 ** Math.max(Math.ceil(Math.log2(lengthOf(terms) / LONGEST_PART)), 0);
  const parts = Array.from({ length: count }, (): string[] => []);
  const yieldIfDue = pacer();
  for (const [index, term] of terms.entries()) {
    parts[hashOf(term) % count]?.push(term);
    if (index % 1000 === 999) await yieldIfDue();
  }
  return parts;
}

/** Positions stand only for weight and frequency, so a long text cannot exceed a tsvector's limit on them. */
function positionsOf(term: string, { title, summary, body }: IndexedTerms): string {
  const occurrences = body.get(term) ?? 0;
  const inBody = occurrences >= 10 ? "3,4,5" : occurrences >= 3 ? "3,4" : occurrences > 0 && "3";
  return [title.has(term) && "1A", summary.has(term) && "2B", inBody].filter(Boolean).join();
}

/** FNV-1a, with its high bits folded into the weaker low ones. */
function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < term.length; index++)
    hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 16)) >>> 0;
}
