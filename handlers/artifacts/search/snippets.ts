import { type SQL, sql } from "drizzle-orm";
import { currentWorkspace, headOf } from "svc/internal";
import type { Viewer } from "../access/visibility.ts";
import { passages } from "../tables.ts";
import type { Match } from "./find.ts";
import { fold } from "./fold.ts";
import { pacer } from "./pacer.ts";
import { summaryOf } from "./store.ts";
import { termsOf, tokensOf } from "./terms.ts";
import { type SoughtTerm, tsqueryOf } from "./text-index/lexemes.ts";

const LONGEST_SOURCE = 20_000;
const BEFORE = 60;
const LENGTH = 200;
/** Matches that start this close together are shown together. */
const REACH = 110;

export interface Snippet {
  snippet: string;
  transcript_artifact_id?: string;
}

interface Place {
  index: number;
  term: SoughtTerm;
}

/** For each match, the stretch of its text that has the most of the terms. Content wins a tie, as the rest is shown anyway. */
export async function snippetsOf(
  ctx: Viewer,
  matches: Match[],
  terms: SoughtTerm[],
): Promise<Map<Match, Snippet>> {
  const ids = matches.flatMap(({ artifact, transcriptId }) => [artifact.id, transcriptId ?? []].flat());
  const texts = await bestPassages(ctx, ids, terms);
  const placesIn = placeFinder(terms);
  const snippets = new Map<Match, Snippet>();
  const yieldIfDue = pacer();
  for (const match of matches) {
    const { artifact, transcriptId } = match;
    const sources = [
      { text: texts.get(artifact.id) },
      ...(transcriptId ? [{ text: texts.get(transcriptId), transcript_artifact_id: transcriptId }] : []),
      ...[...summaryOf(artifact).filter((text) => text !== artifact.title), artifact.title].map((text) => ({
        text,
      })),
    ];
    const {
      text,
      index,
      count: _,
      ...source
    } = sources
      .map(({ text = "", ...source }) => ({
        text,
        ...source,
        ...densest(placesIn(headOf(text, LONGEST_SOURCE)), terms.length),
      }))
      .reduce((best, next) => (next.count > best.count ? next : best));
    snippets.set(match, { snippet: excerpt(text, index), ...source });
    await yieldIfDue();
  }
  return snippets;
}

async function bestPassages(
  { db }: Viewer,
  ids: string[],
  terms: SoughtTerm[],
): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const first = (condition: SQL) => sql`(select ${passages.text} from ${passages}
    where ${passages.workspace_id} = ${currentWorkspace} and ${passages.artifact_id} = wanted.id and ${condition}
    order by ${passages.number} limit 1)`;
  const having = (some: SoughtTerm[], operator: "&" | "|") =>
    first(sql`${passages.terms} @@ (select ${tsqueryOf(some, operator)}::text::tsquery)`);
  const longest = terms.reduce((best, term) => (term.text.length > best.text.length ? term : best));
  const rows = await db.execute<{ id: string; text: string | null }>(sql`
    select wanted.id, coalesce(${having(terms, "&")}, ${having([longest], "&")}, ${having(terms, "|")}, ${first(sql`true`)}) as text
    from unnest(${sql.param(ids)}::text::uuid[]) wanted(id)`);
  return new Map(rows.map(({ id, text }) => [id, text ?? ""]));
}

/** Gives a function that lists where a text has the terms. It folds each spelling once. */
function placeFinder(terms: SoughtTerm[]): (text: string) => Place[] {
  const known = new Map<string, SoughtTerm[]>();
  return (text) => {
    const places: Place[] = [];
    for (const token of tokensOf(text)) {
      if (token.kind === "run") {
        const run = fold(token.text);
        // Folding can change a run's length, as it does for Korean that is stored letter by letter.
        const scale = token.text.length / run.length;
        for (const term of terms)
          for (let at = run.indexOf(term.text); at >= 0; at = run.indexOf(term.text, at + REACH / 2))
            places.push({ index: token.index + Math.floor(at * scale), term });
        continue;
      }
      if (!known.has(token.text)) {
        const own = termsOf(token);
        const fits = ({ text, isPrefix }: SoughtTerm) =>
          own.some((term) => (isPrefix ? term.startsWith(text) : term === text));
        known.set(token.text, terms.filter(fits));
      }
      for (const term of known.get(token.text) ?? []) places.push({ index: token.index, term });
    }
    return places.sort((one, other) => one.index - other.index);
  };
}

/** The first place from which the most distinct terms are within reach. */
function densest(places: Place[], most: number): { index: number; count: number } {
  let best = { index: 0, count: 0 };
  const inReach = new Map<SoughtTerm, number>();
  let end = 0;
  for (const { index, term } of places) {
    for (let next = places[end]; next && next.index <= index + REACH; next = places[++end])
      inReach.set(next.term, next.index);
    if (inReach.size > best.count) best = { index, count: inReach.size };
    if (best.count === most) break;
    if (inReach.get(term) === index) inReach.delete(term);
  }
  return best;
}

/** One line around `index`, cut between words where there are any. */
function excerpt(text: string, index: number): string {
  const start = headOf(text, Math.max(index - BEFORE, 0)).length;
  const end = headOf(text, start + LENGTH).length;
  const before = text.slice(start, index);
  const from = text.slice(index, end);
  const lead = start > 0 ? `…${before.replace(/^\S{0,20}\s+/, "")}` : before;
  const rest = end < text.length ? `${from.replace(/\s+\S{0,20}$/, "")}…` : from;
  return (lead + rest).replace(/[\s\p{Cc}]+/gu, " ").trim();
}
