import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { newSettings, restoreInto, serverOn } from "./support.ts";

/** It has every kind of entry. Never make it anew: it stands for every backup that exists. */
const FORMAT_1 = readFileSync(join(import.meta.dirname, "format-1.backup"));
const MIGRATION =
  "create table prices (id serial primary key, name text, amount numeric, at timestamptz, tags text[], bytes bytea);";
const [workspaceId, blobId, lostId] = [1, 2, 3].map((n) => `0198f000-0000-7000-8000-00000000000${n}`);

test("a backup of format 1 restores", async () => {
  const journals = [
    { project: "shop", folder: writeFiles(scratchFolder(), { "0001_initial.sql": MIGRATION }) },
  ];
  const settings = await newSettings();
  expect(await restoreInto(settings, FORMAT_1, journals)).toMatchObject({
    created_at: "2026-01-02T03:04:05.678Z",
    rows: 2,
    files: 1,
    lost_files: [`${workspaceId}/${lostId}`],
    left_out: [],
  });
  const fileAt = (...path) => readFileSync(join(settings.dataDir, ...path));
  expect(String(fileAt("secret.key"))).toBe("the key of a sample, which is no secret\n");
  expect([...fileAt("blobs", workspaceId, blobId)]).toEqual([13, 10, 0, 255]);

  const { sql } = await serverOn(settings, { journals });
  await sql("insert into prices default values");
  const prices = await sql(`select id, name, amount::text, extract(epoch from at)::text as at, tags[2],
    encode(bytes, 'hex') as bytes from prices order by id`);
  expect(prices.map(Object.values)).toEqual([
    [1, 'Thé "vert"\n', "12.50", "1767323045.678000", "b c", "00ff"],
    [2, null, null, null, null, null],
    [8, null, null, null, null, null],
  ]);
  expect(
    await sql("select name, data, (start_after at time zone 'UTC')::date::text as due from svc_jobs.job"),
  ).toEqual([
    { name: "svc.remove_unkept_blob", data: { workspaceId, data: { id: blobId } }, due: "2080-01-01" },
  ]);
});
