import { describe, expect, test } from "vitest";
import { onPostgres } from "../../../support/postgres.ts";
import { useServer } from "../../../support/server.ts";
import { hoursFromNow, pluck, refusal } from "../../support.ts";
import { paragraphs, search, stateOf, titles, write } from "./support.ts";

const server = useServer();

const folder = async (caller, title, rest) =>
  (await caller.ok("artifact_create", { title, kind: "folder", ...rest })).artifact;

async function replaceFirstBlock(caller, { id, base_revision_id }, text) {
  const input = { block_id: "b0", block: paragraphs([text])[0] };
  const operation = { type: "doc.replace_block", schema_version: 1, input };
  return (await caller.ok("artifact_apply_operation", { artifact_id: id, base_revision_id, operation }))
    .artifact;
}

const update = async (caller, { id, updated_at }, changes) =>
  (
    await caller.ok("artifact_metadata_update", {
      artifact_id: id,
      expected_updated_at: updated_at,
      ...changes,
    })
  ).artifact;

test("a title ranks above a description, that above any amount of content, and a word above its longer forms", async () => {
  const owner = await server.workspace();
  await write(owner, "Lease");
  await write(owner, "Leases");
  await write(owner, "Described", [], { description: "About the lease" });
  await write(owner, "Often", "lease ".repeat(500));
  await write(owner, "Once", "One lease");
  expect(await titles(owner, "lease")).toEqual(["Lease", "Leases", "Described", "Often", "Once"]);
});

test("every word must match, wherever in the Artifact", async () => {
  const owner = await server.workspace();
  await write(owner, "Harbour", "cranes", { description: "survey", category: "contract" });
  await write(owner, "Harbour too", "cranes");
  expect(await titles(owner, "cranes contract survey harbour")).toEqual(["Harbour"]);
});

test("workbooks, presentations, forms and folders are searchable at once", async () => {
  const owner = await server.workspace();
  const payloads = {
    workbook: { sheets: [{ id: "s", name: "Stock", rows: [["walnut", 1042]] }] },
    presentation: { slides: [{ id: "s", notes: "walnut" }] },
    form: { title: "Walnut order" },
  };
  for (const [kind, canonical_payload] of Object.entries(payloads))
    await owner.ok("artifact_create", { title: kind, kind, canonical_payload });
  await folder(owner, "folder", { description: "walnut" });
  expect((await titles(owner, "walnut")).sort()).toEqual(["folder", "form", "presentation", "workbook"]);
  expect(await titles(owner, "1042")).toEqual(["workbook"]);
});

test("old text stops matching after a rename or an edit", async () => {
  const owner = await server.workspace();
  const first = await write(owner, "Almond", "cashew", { description: "pecan" });
  const renamed = await update(owner, first, { title: "Hazel", description: "walnut" });
  const counts = () =>
    Promise.all(
      ["almond", "pecan", "cashew", "hazel walnut", "peanut"].map(
        async (word) => (await search(owner, word)).length,
      ),
    );
  expect(await counts()).toEqual([0, 0, 1, 1, 0]);
  await replaceFirstBlock(owner, renamed, "peanut");
  expect(await counts()).toEqual([0, 0, 0, 1, 1]);
  expect(await stateOf(owner, first)).toEqual({ status: "complete", reason: null });
});

test("an expired Artifact leaves nothing in the index", async () => {
  const owner = await server.workspace();
  const { id } = await write(owner, "Draft", "fleeting", { expires_at: hoursFromNow(1) });
  await server.sql("update artifacts_items set expires_at = now() - interval '1 second' where id = $1", id);
  expect(await titles(owner, "fleeting")).toEqual([]);
  await server.runJobs(owner, "artifacts.expire");
  expect([await owner.rows("svc_text_index"), await owner.rows("artifacts_passages")]).toEqual([[], []]);
});

test("a document of 5,000 blocks, with more words than a tsvector holds, is found by both its ends", async () => {
  const owner = await server.workspace();
  const filler = (block) =>
    Array.from({ length: 8 }, (_, word) => `${"0".repeat(24)}${block * 8 + word}`).join(" ");
  const texts = [
    "Aardvark",
    ...Array.from({ length: 4998 }, (_, block) => filler(block)),
    "The last word is Zymurgy.",
  ];
  // Only the embedded database leaves so long a text to a job.
  const indexed = async () => {
    expect((await stateOf(owner, long)).status).toBe(onPostgres ? "complete" : "pending");
    expect(await titles(owner, "long")).toEqual(["Long"]);
    expect(await server.runJobs(owner, "artifacts.extract_text")).toBe(onPostgres ? 0 : 1);
    expect((await stateOf(owner, long)).status).toBe("complete");
  };
  const long = await write(owner, "Long", texts);
  await indexed();
  expect(await search(owner, "zymurgy")).toMatchObject([
    { snippet: expect.stringMatching(/^….{0,60} is Zymurgy\.$/) },
  ]);
  expect([await titles(owner, "long aardvark zymurgy"), await titles(owner, "aardvark absent")]).toEqual([
    ["Long"],
    [],
  ]);

  const before = pluck(await owner.rows("svc_text_index"), "digest");
  await replaceFirstBlock(owner, long, "Badger");
  await indexed();
  expect([await titles(owner, "aardvark"), await titles(owner, "badger zymurgy")]).toEqual([[], ["Long"]]);
  const rewritten = (await owner.rows("svc_text_index")).filter(({ digest }) => !before.includes(digest));
  expect([before.length > 10, rewritten.length <= 2]).toEqual([true, true]);
}, 60_000);

test("a word is found where an unbroken run is cut into passages, and a snippet splits no emoji", async () => {
  const owner = await server.workspace();
  await write(owner, "Run", `${"的".repeat(15_998)}北京大学${"的".repeat(100)}`);
  await write(owner, "Emoji", `${"😀".repeat(200)}-needle${"😀".repeat(200)}`);
  expect(await search(owner, "北京大学")).toMatchObject([{ snippet: expect.stringContaining("北京大学") }]);
  expect((await search(owner, "needle"))[0].snippet).toMatch(/^…😀+-needle😀+…$/u);
});

describe("pages", () => {
  test("give each match once while others are added", async () => {
    const owner = await server.workspace();
    for (let index = 0; index < 7; index++)
      await write(owner, index % 3 ? `Note ${index}` : `Plum ${index}`, "plum");
    const whole = await titles(owner, "plum");
    const seen = [];
    for (let cursor; cursor !== null; ) {
      const page = await owner.ok("artifact_search", { query: "plum", limit: 2, cursor });
      seen.push(...pluck(page.artifacts, "title"));
      await write(owner, "Plum added", "plum");
      cursor = page.next_cursor;
    }
    expect([seen, seen.length]).toEqual([whole, 7]);
  });

  test("hold fewer rows when titles are huge, and lose none", async () => {
    const owner = await server.workspace();
    for (let index = 0; index < 3; index++) await folder(owner, `Plum ${" ".repeat(300_000)}`);
    expect(new Set(pluck(await owner.all("artifact_search", { query: "plum" }), "id")).size).toBe(3);
  });

  test("refuse another query's cursor", async () => {
    const owner = await server.workspace();
    for (const title of ["Plum one", "Plum two"]) await write(owner, title);
    const { next_cursor: cursor } = await owner.ok("artifact_search", { query: "plum", limit: 1 });
    await refusal(owner.call("artifact_search", { query: "one", cursor }), "INVALID_FIELD");
  });
});

test("each filter narrows the search, and the list alike", async () => {
  const owner = await server.workspace();
  const member = await owner.member();
  const top = await folder(owner, "Top");
  const inner = await folder(owner, "Inner", { parent_folder_id: top.id, description: "fig" });
  await write(owner, "root", "fig", { category: "contract" });
  await write(owner, "child", "fig", { parent_folder_id: top.id, retention_class: "temporary" });
  const deep = await write(member, "deep", "fig", { parent_folder_id: inner.id });
  await write(owner, "private", "fig", { inheritance_mode: "restricted" });
  await owner.ok("artifact_archive", { artifact_id: (await write(owner, "archived", "fig")).id });
  await server.sql("update artifacts_items set origin_svc_id = 'run' where id = $1", deep.id);

  for (const [filters, expected] of [
    [{}, "Inner child deep private root"],
    [{ parent_folder_id: null }, "private root"],
    [{ parent_folder_id: null, include_descendants: true }, "Inner child deep private root"],
    [{ parent_folder_id: top.id }, "Inner child"],
    [{ parent_folder_id: top.id, include_descendants: true }, "Inner child deep"],
    [{ kinds: ["folder"] }, "Inner"],
    [{ category: "contract" }, "root"],
    [{ origin_svc_id: "run" }, "deep"],
    [{ owner_user_id: member.memberId }, "deep"],
    [{ retention_class: "temporary" }, "child"],
    [{ lifecycle_state: "archived" }, "archived"],
    [{ scope: "mine" }, "Inner child private root"],
    [{ scope: "workspace" }, "Inner child deep root"],
    [{ visibility_label: "private" }, "private"],
  ]) {
    expect((await titles(owner, "fig", filters)).sort().join(" "), JSON.stringify(filters)).toBe(expected);
    if (filters.include_descendants) continue;
    const listed = (await owner.all("artifact_list", filters)).filter(({ id }) => id !== top.id);
    expect(listed.map(({ title }) => title).sort(), JSON.stringify(filters)).toEqual(expected.split(" "));
  }
});

test("what a member may not see shows in no result, cursor or folder", async () => {
  const owner = await server.workspace();
  const member = await owner.member();
  const top = await folder(owner, "Top");
  const hidden = await folder(owner, "Hidden", { parent_folder_id: top.id, inheritance_mode: "restricted" });
  const secret = await write(owner, "Quince secret", [], { parent_folder_id: hidden.id });
  await write(owner, "Open", "quince");
  await write(await server.workspace(), "Quince elsewhere");
  expect(await member.ok("artifact_search", { query: "quince", limit: 1 })).toMatchObject({
    artifacts: [{ title: "Open" }],
    next_cursor: null,
  });
  await refusal(
    member.call("artifact_search", { query: "quince", parent_folder_id: hidden.id }),
    "NOT_FOUND",
  );

  await owner.ok("artifact_share", {
    artifact_id: secret.id,
    inheritance_mode: "restricted",
    add: [member.memberId],
  });
  expect(await titles(member, "quince")).toEqual(["Quince secret", "Open"]);
  expect(await titles(member, "quince", { parent_folder_id: top.id, include_descendants: true })).toEqual([]);
});
