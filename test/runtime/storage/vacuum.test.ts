import { expect, onTestFinished, test } from "vitest";
import { analyseEmbedded } from "../../../runtime/storage/vacuum.ts";
import { sharedDatabase } from "../../support/database.ts";
import { onPostgres } from "../../support/postgres.ts";

test.skipIf(onPostgres)(
  "a table that has grown is analysed, but for its search terms, and only once",
  async () => {
    const { database, sql } = await sharedDatabase();
    await sql("create table grown (n int, terms tsvector)");
    onTestFinished(() => sql("drop table grown"));
    async function analysesAfter(rows) {
      await sql("insert into grown select n, 'a' from generate_series(1, $1::int) n", rows);
      await sql("select pg_stat_force_next_flush()");
      await analyseEmbedded(database.driver);
      return (await sql("select analyze_count::int from pg_stat_user_tables where relname = 'grown'"))[0]
        .analyze_count;
    }
    expect([await analysesAfter(1000), await analysesAfter(10), await analysesAfter(500)]).toEqual([1, 1, 2]);
    expect(await sql("select attname::text from pg_stats where tablename = 'grown'")).toEqual([
      { attname: "n" },
    ]);
    expect(await sql("show default_statistics_target")).toEqual([{ default_statistics_target: "100" }]);
  },
);
