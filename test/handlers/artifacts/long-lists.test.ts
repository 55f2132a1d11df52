import { beforeAll, expect, test } from "vitest";
import { newestIds } from "../../../handlers/artifacts/newest.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { drizzleOver } from "../../../runtime/storage/drizzle.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const SIZE = 3000;
let owner;
let member;

/** Artifact n is a form if 500 divides n, and at the root if 700 does. Those after the first 6 are the owner's alone. */
beforeAll(async () => {
  owner = await server.workspace();
  member = await owner.member();
  const create = async (inheritance_mode) =>
    (await owner.ok("artifact_create", { title: "0", kind: "folder", inheritance_mode })).artifact;
  const [open, closed] = [await create("inherit"), await create("restricted")];
  await server.sql(
    `insert into artifacts_items (workspace_id, id, kind, title, inheritance_mode, owner_user_id, parent_folder_id, access_root_id)
    select $1, ('0fffffff' || lpad(to_hex(n), 24, '0'))::uuid, case when n % 500 = 0 then 'form' else 'pdf' end, n, 'inherit', $2,
      case when n <= 6 then $3::uuid when n % 700 > 0 then $4::uuid end, case when n > 6 then $4::uuid end
    from generate_series(1, ${SIZE}) n`,
    owner.id,
    open.owner_user_id,
    open.id,
    closed.id,
  );
  owner.memberId = open.owner_user_id;
});

const ROWS_READ = query(`select sum(pg_stat_get_xact_tuples_returned(id))::integer from (
  select indexrelid from pg_index where indrelid = 'artifacts_items'::regclass union all select 'artifacts_items'::regclass::oid
) relations(id)`);

test.each([
  ["rare kinds", () => owner, { kinds: ["form", "video"] }, "3000 2500 2000 1500 1000 500"],
  ["the root", () => owner, { parent_folder_id: null }, "2800 2100 1400 700 0 0"],
  ["what the workspace sees", () => owner, { scope: "workspace" }, "6 5 4 3 2 1 0"],
  ["a member who sees little", () => member, { kinds: ["pdf"] }, "6 5 4 3 2 1"],
])("a list of %s is whole, and reads little of a large workspace", async (_, caller, filters, expected) => {
  const listed = await caller().all("artifact_list", { ...filters, limit: 2 });
  expect(listed.map(({ title }) => title).join(" ")).toBe(expected);

  const rowsRead = await server.services.database.transaction(owner.id, async (session) => {
    const viewer = {
      db: drizzleOver(session),
      member: { id: caller().memberId, deniedModules: [] },
      catalog: server.services.catalog,
      mayUse: () => true,
    };
    const [[before]] = (await session.run(ROWS_READ)).rows;
    await newestIds(viewer, { ...filters, lifecycle_state: "active" }, 3);
    return (await session.run(ROWS_READ)).rows[0][0] - before;
  });
  expect([rowsRead > 0, rowsRead < SIZE / 10], `${rowsRead} rows`).toEqual([true, true]);
});
