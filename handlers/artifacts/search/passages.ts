import { and, eq, gte, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, headOf, type Reader } from "svc/internal";
import { passages } from "../tables.ts";
import { pacer } from "./pacer.ts";
import { countTerms } from "./terms.ts";
import { lexeme } from "./text-index/lexemes.ts";
import type { WriteStep } from "./text-index/write.ts";

const LONGEST_PASSAGE = 16_000;
const SHORTEST_PASSAGE = 12_000;
/** Where a cut must fall inside a word or a run, both sides get this much of it. */
const OVERLAP = 100;
/** A line's end is the second choice, since it may fall inside a Chinese word. */
const GAPS = [/[ \t.,;。、，]/, /\n/];
const PASSAGES_A_STEP = 4;

/** An Artifact's content, ready to be stored. */
export interface Body {
  passages: { text: string; terms: string }[];
  counts: Map<string, number>;
}

export function splitIntoPassages(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > LONGEST_PASSAGE) {
    const head = headOf(rest, LONGEST_PASSAGE);
    const gap = GAPS.map((gap) => head.slice(SHORTEST_PASSAGE).search(gap)).find((index) => index >= 0);
    const end = gap === undefined ? head.length : SHORTEST_PASSAGE + gap + 1;
    pieces.push(head.slice(0, end));
    rest = rest.slice(gap === undefined ? headOf(head, end - OVERLAP).length : end);
  }
  return rest.trim() === "" ? pieces : [...pieces, rest];
}

/** It gives way between passages, so a long text holds nobody up. */
export async function analyse(texts: string[]): Promise<Body> {
  const body: Body = { passages: [], counts: new Map() };
  const yieldIfDue = pacer();
  for (const text of texts) {
    const counts = countTerms(text);
    for (const [term, count] of counts) body.counts.set(term, (body.counts.get(term) ?? 0) + count);
    // They serve only to choose among passages.
    body.passages.push({ text, terms: texts.length > 1 ? [...counts.keys()].map(lexeme).join(" ") : "" });
    await yieldIfDue();
  }
  return body;
}

const isOfArtifact = and(
  eq(passages.workspace_id, currentWorkspace),
  eq(passages.artifact_id, sql.placeholder("id")),
);
const selectTexts = statement((db) =>
  db.select({ text: passages.text }).from(passages).where(isOfArtifact).orderBy(passages.number),
);
const deleteFrom = statement((db) =>
  db.delete(passages).where(and(isOfArtifact, gte(passages.number, sql.placeholder("number")))),
);
const upsert = statement((db) =>
  db
    .insert(passages)
    .values({
      artifact_id: sql.placeholder("id"),
      number: sql.placeholder("number"),
      text: sql.placeholder("text"),
      terms: sql.placeholder("terms"),
    })
    .onConflictDoUpdate({
      target: [passages.workspace_id, passages.artifact_id, passages.number],
      set: { text: sql`excluded.text`, terms: sql`excluded.terms` },
    }),
);

export async function storedPassages(reader: Reader, id: string): Promise<string[]> {
  return (await selectTexts(reader, { id })).map(({ text }) => text);
}

/** The steps that replace an Artifact's passages. */
export function stepsForPassages(id: string, body: Body): WriteStep[] {
  const steps: WriteStep[] = [];
  for (let first = 0; first < body.passages.length; first += PASSAGES_A_STEP)
    steps.push(async (writer) => {
      for (const [index, passage] of body.passages.slice(first, first + PASSAGES_A_STEP).entries())
        await upsert(writer, { id, number: first + index, ...passage });
    });
  return [...steps, (writer) => deleteFrom(writer, { id, number: body.passages.length })];
}
