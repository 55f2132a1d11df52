import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { Page } from "svc";
import { decodeCursor, encodeCursor, isUuid } from "svc/internal";
import { isVisible, type Viewer } from "../access/visibility.ts";
import { type ArtifactFilters, visibleAndMatching } from "../filters.ts";
import type { ArtifactRow } from "../rows.ts";
import { artifacts } from "../tables.ts";
import { subtreeOf } from "../tree.ts";
import { BEST_BODY_SCORE, textHits } from "./text-index/hits.ts";
import type { SoughtTerm } from "./text-index/lexemes.ts";
import { recordingsOf } from "./transcripts.ts";

export interface Search extends ArtifactFilters {
  include_descendants?: boolean;
  limit: number;
  cursor?: string;
}

export interface Match {
  artifact: ArtifactRow;
  /** A subtitle file that has some of the words. */
  transcriptId: string | null;
}

const { workspace_id: _, ...COLUMNS } = getTableColumns(artifacts);
const SHOWN = Object.fromEntries(
  Object.entries(COLUMNS).map(([name, column]) => [
    name,
    sql`shown.${sql.identifier(column.name)}`.mapWith(column),
  ]),
) as { [Name in keyof ArtifactRow]: SQL<ArtifactRow[Name]> };

/** Nothing bounds a title, and a page of huge ones would be read into memory only to be clamped. */
const TITLE_BYTES = 256 * 1024;

const isPosition = ([score, id, ...rest]: unknown[]) =>
  Number.isSafeInteger(score) && isUuid(id) && rest.length === 0;

/** The Artifacts that have every term, best first, and newest first among equals. */
export async function findArtifacts(ctx: Viewer, terms: SoughtTerm[], search: Search): Promise<Page<Match>> {
  const listName = `artifact_search ${terms.map(({ text }) => text).join(" ")}`;
  const after = search.cursor === undefined ? undefined : decodeCursor(listName, search.cursor, isPosition);
  const found = terms.length === 0 ? [] : await bestAfter(ctx, terms, search, after);
  const rows = found.slice(0, search.limit).filter(({ title }) => title !== null);
  return new Page(rows, found.length > rows.length, (index) =>
    encodeCursor(listName, [rows[index]?.score as number, rows[index]?.id as string]),
  ).map(({ score: _, transcriptId, ...artifact }) => ({ artifact, transcriptId }));
}

/** One row more than the page holds. Once the titles so far have used up their budget, the rest are null. */
function bestAfter(ctx: Viewer, terms: SoughtTerm[], search: Search, after?: unknown[]) {
  const order = sql`ranked.score desc, ranked.id desc`;
  const earlierTitles = sql`sum(octet_length(shown.title)) over (order by ${order} rows between unbounded preceding and 1 preceding)`;
  // OFFSET has the hits sorted first, so that Artifacts are looked up one by one only until the page is full.
  return ctx.db
    .select({
      ...SHOWN,
      title: sql<string>`case when ${earlierTitles} > ${TITLE_BYTES} then null else shown.title end`,
      score: sql<number>`ranked.score`,
      transcriptId: sql<string | null>`ranked.transcript_id`,
    })
    .from(sql`(
      select * from (${scored(ctx, terms)}) scored
      ${after && sql`where (score, id) < (${after[0]}::bigint, ${after[1]}::uuid)`}
      order by score desc, id desc offset 0
    ) ranked, lateral (
      select * from ${artifacts} where ${artifacts.id} = ranked.id and ${fitting(ctx, search)} offset 0
    ) shown`)
    .orderBy(order)
    .limit(sql.raw(String(search.limit + 1)) as never);
}

/** A query for `(id, score, transcript_id)`. Each word counts once, where it scores best. */
function scored(ctx: Viewer, terms: SoughtTerm[]): SQL {
  return sql`with hits as materialized (select * from ${textHits(terms)})
    select id, sum(score)::integer as score, min(transcript_id)::uuid as transcript_id from (
      select id, max(score) as score, min(transcript_id) as transcript_id from (
        select owner_id as id, word, score, null::text collate "C" as transcript_id from hits
        union all
        select recording.id, word, least(score, ${sql.raw(String(BEST_BODY_SCORE))}), owner_id::text
        from hits, lateral (${recordingsOf(ctx, sql`hits.owner_id`)}) recording where is_partial
      ) credited group by id, word
    ) words group by id having count(*) = ${terms.length}`;
}

function fitting(ctx: Viewer, search: Search): SQL {
  if (!search.include_descendants) return visibleAndMatching(ctx, search);
  const { parent_folder_id: folder, ...filters } = search;
  // What lies in a hidden folder must not give away where that folder is.
  const isVisibleFolder = sql`${artifacts.kind} = 'folder' and ${isVisible(ctx)}`;
  const isBelow = (id: string) =>
    eq(
      artifacts.parent_folder_id,
      sql`any(array(select id from ${artifacts} where ${subtreeOf(id, isVisibleFolder)}))`,
    );
  return and(visibleAndMatching(ctx, filters), folder ? isBelow(folder) : undefined) as SQL;
}
