import { EventEmitter, once } from "node:events";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { vans } from "../../fixture/generated/resources/fleet.ts";
import { onPostgres } from "../../support/postgres.ts";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

/** Follows the feed as the manual's script does. */
function mirrorOf(caller, limit) {
  const records = new Map();
  let cursor;
  async function catchUp() {
    for (let isBehind = true; isBehind; ) {
      const data = await caller.ok("change_list", { resource: "fleet.van", order: "at", cursor, limit });
      for (const { record_id, after } of data.changes)
        if (after) records.set(record_id, { ...records.get(record_id), ...after });
        else records.delete(record_id);
      [cursor, isBehind] = [data.resume_cursor, data.next_cursor !== null];
    }
    return [...records.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }
  return catchUp;
}

test("a mirror that follows the feed equals the list, though the clamp cuts its pages", async () => {
  const workspace = await undoingWorkspace(server);
  const catchUp = mirrorOf(workspace, 200);
  expect(await catchUp()).toEqual([]);
  const rows = Array.from({ length: 60 }, (_, index) => ({ external_id: `${index}`, plate: `P${index}` }));
  const [first, second] = (await workspace.ok("van_upsert", { rows })).vans;
  expect(await catchUp()).toHaveLength(60);
  await workspace.ok("van_delete", { id: first.id });
  await workspace.ok("van_update", { id: second.id, seats: 3 });
  expect(await catchUp()).toEqual(await workspace.all("van_list"));
  expect(await catchUp()).toHaveLength(59);
});

test("a cursor is of one order and one workspace", async () => {
  const [workspace, other] = [await server.workspace(), await server.workspace()];
  const { next_cursor: cursor } = await workspace.ok("change_list", { limit: 1 });
  expect((await workspace.ok("change_list", { cursor })).changes).toHaveLength(5);
  expect((await workspace.call("change_list", { cursor, order: "at" })).error.code).toBe("INVALID_FIELD");
  expect((await other.call("change_list", { cursor })).error.code).toBe("INVALID_FIELD");
});

describe.runIf(onPostgres)("while transactions overlap", () => {
  /** Makes a change now, and commits it when the function that it gives is called. */
  async function begin(workspace, change) {
    const steps = new EventEmitter();
    const done = workspace.write(async (db) => {
      await change(db);
      steps.emit("written");
      await once(steps, "commit");
    });
    await once(steps, "written");
    return () => steps.emit("commit") && done;
  }

  test("a change that commits late is not skipped, and holds back only its own workspace's feed", async () => {
    const [workspace, other] = [await undoingWorkspace(server), await server.workspace()];
    const catchUp = mirrorOf(workspace);
    const commit = await begin(workspace, (db) => db.insert(vans).values({ plate: "Late" }));
    for (const caller of [workspace, other]) await caller.ok("van_create", { plate: "Early" });
    expect(await catchUp()).toEqual([]);
    expect(await mirrorOf(other)()).toHaveLength(1);
    const newest = await workspace.ok("change_list", { resource: "fleet.van" });
    expect(newest.changes).toHaveLength(1);

    await commit();
    expect((await catchUp()).map(({ plate }) => plate)).toEqual(["Late", "Early"]);
    expect((await workspace.ok("change_list", { cursor: newest.resume_cursor })).changes).toHaveLength(2);
  });

  test("a mirror that polls among eight writers ends equal to the list", async () => {
    const workspace = await undoingWorkspace(server);
    const { van } = await workspace.ok("van_create", { plate: "Shared" });
    const catchUp = mirrorOf(workspace, 7);
    let writing = 8;
    const writers = Array.from({ length: writing }, async (_, writer) => {
      for (let turn = 0; turn < 15; turn++)
        await workspace.write(async (db) => {
          await db.insert(vans).values({ plate: `${writer}-${turn}` });
          await db.execute(`select pg_sleep(${((writer * 7 + turn * 3) % 5) / 500})`);
          if (turn % 3 === 0)
            await db
              .update(vans)
              .set({ seats: writer * 100 + turn + 1 })
              .where(eq(vans.id, van.id));
        });
      writing--;
    });
    while (writing > 0) await catchUp();
    await Promise.all(writers);
    expect(await catchUp()).toEqual(await workspace.all("van_list"));
  });
});
