// The records that a batch's rows may mean by a text.

import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { members } from "svc";
import { currentWorkspace, isUuid, keyFieldOf } from "svc/internal";
import type { StartersBatch } from "../importer.ts";
import { SUFFIX } from "../match/ids.ts";
import type { Target } from "./targets.ts";

export type Way = "id" | "external_id" | "source_id" | "name" | "imported_name";

export interface Found {
  text: string;
  way: Way;
  id: string;
  source_id?: string | null;
  isInactive?: boolean;
}

/** More than one is already too many. The rest only give a namesake without a source id its chance. */
const MOST_FOUND = 20;

const givenTexts = (texts: string[]) =>
  sql`jsonb_array_elements_text(${JSON.stringify(texts)}::jsonb) as given (value)`;

/** Without `mayRead` a record is found only by its own id, as the resource's tools find it. */
export async function lookUp(
  { db, caller }: StartersBatch,
  { resource, table, name = "", visible }: Target,
  texts: string[],
  mayRead: boolean,
): Promise<Found[]> {
  const columns: Record<string, AnyPgColumn | undefined> = getTableColumns(table);
  const { _source_id, _imported_name, external_id, [name]: named } = columns;
  const isShown = sql`${table.workspace_id} = ${currentWorkspace} and ${(mayRead && visible(caller)) || sql`true`}`;
  const selection = sql`${table.id} as id, ${_source_id ?? sql`null::text`} as source_id`;

  // One probe of the index for each text. Mid-import the planner's figures are stale, and it would scan the table.
  const probing = (way: Way, column: unknown, key = sql`value`, among = texts, where = sql`true`) => sql`
    select text, ${way}::text as way, found.* from (select value as text, ${key} as key from ${givenTexts(among)} offset 0) as wanted
    cross join lateral (
      select ${selection} from ${table} where ${isShown} and ${column} = wanted.key and ${where} limit ${sql.raw(`${MOST_FOUND}`)}
    ) as found`;
  const scanning = (way: Way, stored: SQL, key: SQL, where = sql`true`) => sql`
    select value as text, ${way}::text as way, id, source_id from ${givenTexts(texts)}
    join (select ${selection}, ${stored} as key from ${table} where ${isShown} and ${where} offset 0) as found on found.key = ${key}`;

  const nameKey = columns[keyFieldOf(resource, name) ?? ""];
  const byText = [
    probing("external_id", external_id),
    _source_id && probing("source_id", _source_id),
    named &&
      (nameKey
        ? probing("name", nameKey, sql`md5(svc_unique_key(value))::uuid`)
        : scanning("name", sql`svc_unique_key(${named})`, sql`svc_unique_key(value)`)),
    _imported_name &&
      probing("imported_name", _imported_name, undefined, texts, sql`${_imported_name} <> ${named}`),
  ];
  const queries = [
    probing("id", table.id, sql`value::uuid`, texts.filter(isUuid)),
    ...(mayRead ? byText : []),
  ];
  const run = async (query: SQL) => (await db.execute(query)) as unknown as Found[];
  const found = await run(sql.join(queries.filter(Boolean), sql` union all `));
  if (!found.some(({ way, text }) => way === "source_id" && !isUuid(text))) return found;
  // Another program may have used the same id, and its record then holds it with a suffix.
  const plain = sql`regexp_replace(${_source_id}, ${SUFFIX.source}::text, '')`;
  return [...found, ...(await run(scanning("source_id", plain, sql`value`, sql`${_source_id} like '% #%'`)))];
}

/** Without `mayRead` only the starter is found by address. */
export async function lookUpMembers({ db, member }: StartersBatch, texts: string[], mayRead: boolean) {
  const found = await db.execute(sql`
    select value as text, 'id' as way, id, status <> 'active' as "isInactive" from ${givenTexts(texts)}
    join ${members} on workspace_id = ${currentWorkspace} and (id::text = lower(value)
      or (email = lower(coalesce(substring(value from '<(.*)>'), value)) and (${mayRead} or id = ${member.id})))`);
  return found as unknown as Found[];
}
