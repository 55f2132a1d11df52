import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, describe, expect, inject, test } from "vitest";
import { textHits } from "../../../../handlers/artifacts/search/text-index/hits.ts";
import { drizzleOver } from "../../../../runtime/storage/drizzle.ts";
import { postgresDriver } from "../../../../runtime/storage/postgres-driver.ts";
import { sharedDatabase } from "../../../support/database.ts";
import { migrate } from "../../../support/migrate.ts";
import { createDatabase, onPostgres } from "../../../support/postgres.ts";

const logins = { "the suite's login": async () => (await sharedDatabase()).database };
let superuser;
if (onPostgres)
  logins["a superuser"] = async () => {
    superuser ??= await migrate(
      postgresDriver((await createDatabase(inject("databasePrefix"))).adminUrl),
      [],
    );
    return superuser;
  };
afterAll(() => superuser?.close());

const hits = (...words) =>
  sql`select distinct owner_id from ${textHits(words.map((text) => ({ text, isPrefix: true })))}`;
const ROWS_READ = sql`select pg_stat_get_xact_tuples_returned(id) + pg_stat_get_xact_tuples_fetched(id) + (
    select sum(pg_stat_get_xact_tuples_fetched(indexrelid))::bigint from pg_index where indrelid = id
  ) as rows from (select 'svc_text_index'::regclass as id) target`;

describe.each(Object.keys(logins))("as %s", (login) => {
  async function filled() {
    const [database, workspace] = [await logins[login](), randomUUID()];
    const inside = (work) => database.transaction(workspace, (transaction) => work(drizzleOver(transaction)));
    await inside((db) =>
      db.execute(sql`insert into svc_text_index (owner_id, part, is_partial, digest, terms)
        select gen_random_uuid(), 0, false, '', (case when n <= 3 then 'common rare' else 'common' end)::tsvector
        from generate_series(1, 1000) n`),
    );
    return inside;
  }

  test("a search reads only the rows that match, in its own workspace", async () => {
    const [inside] = [await filled(), await filled()];
    await inside(async (db) => {
      const [before] = await db.execute(ROWS_READ);
      expect(await db.execute(hits("common", "rare"))).toHaveLength(3);
      const [after] = await db.execute(ROWS_READ);
      expect(after.rows - before.rows).toBe(3);
    });
  });

  test("a search leaves no filter on the rest of its transaction", async () => {
    const inside = await filled();
    await inside(async (db) => {
      await db.execute(hits("rare"));
      expect(await db.execute(sql`select count(*) from svc_text_index`)).toEqual([{ count: 1000 }]);
    });
  });
});
