import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { onPostgres } from "../../support/postgres.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

// With the clock stopped every statement counts as quick, however busy the machine is.
beforeEach(() => vi.spyOn(performance, "now").mockReturnValue(0));
afterEach(() => vi.restoreAllMocks());

/** Runs the statement once alone, and then once for each of `reads` at the same moment. */
async function together(text, harmless, reads) {
  const { database } = server.services;
  const read = async ([{ id }, value]) => (await database.reading(id).run(query(text, value))).rows[0][0];
  await read([reads[0][0], harmless]);
  const batch = vi.spyOn(database.driver, "batch");
  const outcomes = await Promise.all(reads.map((one) => read(one).catch(({ code }) => `failed ${code}`)));
  const batches = batch.mock.calls.map(([queries]) => queries.filter((sent) => sent.text === text).length);
  return { outcomes, batches: batches.filter(Boolean) };
}

test("reads that share a round trip each see their own workspace only", async () => {
  const [first, second] = [await server.workspace(), await server.workspace()];
  await first.ok("crm_create_client", { name: "First" });
  await second.ok("crm_create_client", { name: "Second" });
  const reads = Array.from({ length: 6 }, (_, index) => [index % 3 ? first : second, ` ${index}`]);
  const { outcomes, batches } = await together(
    "select string_agg(name || $1, '') from crm_clients",
    "",
    reads,
  );
  expect(outcomes).toEqual(reads.map(([{ id }, value]) => (id === first.id ? "First" : "Second") + value));
  expect(batches).toEqual(onPostgres ? [6] : Array(6).fill(1));
});

test.runIf(onPostgres)(
  "a workspace with many reads, or a slow one of late, shares with no other",
  async () => {
    const [busy, other] = [await server.workspace(), await server.workspace()];
    const batchesOf = async (count) => {
      const reads = [[other, ""], [other, ""], ...Array(count).fill([busy, ""])];
      const { batches } = await together("select $1::text", "", reads);
      vi.mocked(server.services.database.driver.batch).mockRestore();
      return batches;
    };
    expect(await batchesOf(18)).toEqual([14, 2, 4]);
    const slow = server.services.database.reading(busy.id).run(query("select 'slow'"));
    vi.mocked(performance.now).mockReturnValue(100);
    await slow;
    expect(await batchesOf(3)).toEqual([3, 2]);
    vi.mocked(performance.now).mockReturnValue(2000);
    expect(await batchesOf(3)).toEqual([5]);
  },
);

test("a read that fails takes no other with it", async () => {
  const workspace = await server.workspace();
  const reads = ["2", "0", "3"].map((value) => [workspace, value]);
  expect((await together("select 6 / $1::integer", "1", reads)).outcomes).toEqual([3, "failed 22012", 2]);
});

test("shared reads cannot write", async () => {
  const workspace = await server.workspace();
  const reads = Array(2).fill([workspace, "transaction_read_only"]);
  expect((await together("select current_setting($1)", "role", reads)).outcomes).toEqual(["on", "on"]);
});

test.runIf(onPostgres)(
  "a read that turns slow goes on alone, and the others do not wait for it",
  async () => {
    const workspace = await server.workspace();
    const text = "select extract(epoch from clock_timestamp())::float8 from pg_sleep($1)";
    const { outcomes, batches } = await together(text, "0", [
      [workspace, "1"],
      [workspace, "0"],
    ]);
    expect(batches).toEqual([2, 1, 1]);
    expect(outcomes[1]).toBeLessThan(outcomes[0]);
  },
);
