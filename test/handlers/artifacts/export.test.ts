import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";
import { atOnce, pluck, refusal } from "../support.ts";
import { paragraph, WORKBOOK } from "./export-samples.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
});

const create = async (kind, canonical_payload, rest) =>
  (await workspace.ok("artifact_create", { title: "Terms", kind, canonical_payload, ...rest })).artifact;
const newDocument = (text = "Due in 30 days", rest) =>
  create("block_document", { blocks: [paragraph(text)] }, rest);
const exported = ({ id }, format, rest) =>
  workspace.ok("artifact_export", { artifact_id: id, format, ...rest });
const read = async ({ id }) => (await workspace.ok("artifact_get", { artifact_id: id })).artifact;
const textOf = async ({ file }) => String(await download(file));
const keyOf = (blobId) => `${workspace.id}/${blobId}`;

/** The renditions' blobs, having checked that no other is kept or, once the jobs have run, stored. */
async function blobsInUse() {
  await server.runJobs(workspace, "svc.remove_unkept_blob");
  const used = pluck(await workspace.rows("artifacts_renditions"), "blob_id").sort();
  expect(pluck(await workspace.rows("svc_blobs"), "id").sort()).toEqual(used);
  expect(readdirSync(dirname(server.services.blobStore.pathOf(keyOf(used[0])))).sort()).toEqual(used);
  return used;
}

describe("artifact_export", () => {
  test("makes a rendition, reuses it, and leaves the Artifact as it was", async () => {
    const document = await newDocument("A bell\u0007", { title: "../Условия: 1" });
    const first = await exported(document, "md");
    const { file, rendition } = first;
    expect(first).toMatchObject({
      file: { id: rendition.id, filename: "_Условия_ 1.md", content_type: "text/markdown" },
      rendition: { revision_id: document.base_revision_id, format: "markdown", sheet_id: null },
      missing_characters: ["U+0007"],
    });
    expect(
      createHash("sha256")
        .update(await download(file))
        .digest("hex"),
    ).toBe(file.sha256);
    expect(await exported(document, "markdown")).toMatchObject({ rendition, missing_characters: ["U+0007"] });
    expect(await read(document)).toEqual({ ...document, renditions: [rendition] });
    const again = await workspace.ok("artifact_download", {
      artifact_id: document.id,
      rendition_id: file.id,
    });
    expect(await textOf(again)).toContain("A bell\ufffd");
  });

  test("exports the current revision unless another is named", async () => {
    const document = await newDocument();
    await exported(document, "html");
    await workspace.ok("artifact_apply_operation", {
      artifact_id: document.id,
      base_revision_id: document.base_revision_id,
      operation: { type: "doc.replace_text", schema_version: 1, input: { find: "30", replace: "14" } },
    });
    expect((await read(document)).renditions).toEqual([]);
    expect(await textOf(await exported(document, "html"))).toContain("in 14 days");
    const old = await exported(document, "md", { revision_id: document.base_revision_id });
    expect(await textOf(old)).toContain("in 30 days");
  });

  test("names the file after a renamed Artifact, and opens it with a title that can be changed", async () => {
    const document = await newDocument();
    const { id: artifact_id, base_revision_id, updated_at } = document;
    const { rendition } = await exported(document, "md");
    await workspace.ok("artifact_metadata_update", {
      artifact_id,
      expected_updated_at: updated_at,
      title: "Rules",
    });
    expect((await exported(document, "md")).file).toMatchObject({ id: rendition.id, filename: "Rules.md" });
    const operation = { type: "doc.set_title", schema_version: 1, input: { title: "House rules" } };
    await workspace.ok("artifact_apply_operation", { artifact_id, base_revision_id, operation });
    expect(await textOf(await exported(document, "md"))).toMatch(/^# House rules\n+Due in 30 days/);
  });

  test("gives concurrent exports one rendition and one blob", async () => {
    const document = await newDocument();
    const answers = await atOnce(6, () => exported(document, "md"));
    expect(new Set(answers.map(({ file }) => file.id)).size).toBe(1);
    expect(await blobsInUse()).toHaveLength(1);
    for (const answer of answers) expect(await textOf(answer)).toContain("30 days");
  });

  test("has a CSV rendition for each sheet", async () => {
    const workbook = await create("workbook", WORKBOOK);
    const [first, other] = [
      await exported(workbook, "csv"),
      await exported(workbook, "csv", { sheet: "Other" }),
    ];
    expect((await exported(workbook, "csv", { sheet: "rates" })).rendition).toEqual(first.rendition);
    expect([other.file.filename, await textOf(other)]).toEqual([
      "Terms - Other.csv",
      "\ufeffsecond sheet\r\n",
    ]);
  });

  test("refuses what it cannot make, and what the member may not see", async () => {
    const [workbook, form] = [await create("workbook"), await create("form")];
    const secret = await newDocument("Secret", { inheritance_mode: "restricted" });
    const attempt = ({ id }, input, caller = workspace) =>
      caller.call("artifact_export", { artifact_id: id, ...input });
    expect(await refusal(attempt(workbook, { format: "pdf" }), "INVALID_FIELD")).toContain("xlsx or csv");
    expect(await refusal(attempt(form, { format: "pdf" }), "INVALID_FIELD")).toContain("is a form");
    expect(await refusal(attempt(workbook, { format: "csv", sheet: "no" }), "NOT_FOUND")).toContain(
      "sheet is",
    );
    await refusal(attempt(workbook, { format: "xlsx", sheet: "sheet1" }), "INVALID_FIELD");
    await refusal(attempt(workbook, { format: "csv", revision_id: secret.base_revision_id }), "NOT_FOUND");
    await refusal(attempt(secret, { format: "md" }, await workspace.member()), "NOT_FOUND");
    expect(await workspace.rows("artifacts_renditions")).toEqual([]);
  });
});

describe("artifact_refresh", () => {
  const refresh = async ({ id }) => (await workspace.ok("artifact_refresh", { artifact_id: id })).artifact;

  test("keeps a sound rendition and its URL, and gives it the current title", async () => {
    const document = await newDocument();
    const before = await exported(document, "md");
    const blobs = await blobsInUse();
    const renaming = { artifact_id: document.id, expected_updated_at: document.updated_at, title: "Rules" };
    const { artifact } = await workspace.ok("artifact_metadata_update", renaming);
    const file = { ...before.rendition.file, filename: "Rules.md" };
    expect(await refresh(document)).toEqual({ ...artifact, renditions: [{ ...before.rendition, file }] });
    expect(await blobsInUse()).toEqual(blobs);
    expect(await textOf(before)).toContain("30 days");
  });

  test("replaces a rendition that is lost or out of date, once however many ask", async () => {
    const document = await newDocument();
    const [lost, dated] = [await exported(document, "md"), await exported(document, "html")];
    const rows = await workspace.rows("artifacts_renditions");
    await server.services.blobStore.remove(keyOf(rows.find(({ id }) => id === lost.file.id).blob_id));
    await server.sql(
      `update artifacts_renditions set file = jsonb_set(file, '{sha256}', '"old"') where id = $1`,
      dated.file.id,
    );

    await atOnce(3, () => refresh(document));
    expect((await read(document)).renditions).toEqual([lost.rendition, dated.rendition]);
    expect((await blobsInUse()).filter((id) => pluck(rows, "blob_id").includes(id))).toEqual([]);
    expect(await textOf(await exported(document, "md"))).toContain("30 days");
  });

  test("builds the search text again, and takes a folder too", async () => {
    const document = await newDocument("Giraffes");
    const found = async (query) => pluck(await workspace.all("artifact_search", { query }), "id");
    await server.sql(
      "update artifacts_payloads set content = replace(content::text, 'Giraffes', 'Zebras')::jsonb where id = $1",
      document.base_revision_id,
    );
    expect(await found("zebras")).toEqual([]);
    await refresh(document);
    expect([await found("zebras"), await found("giraffes")]).toEqual([[document.id], []]);
    const folder = await create("folder");
    expect(await refresh(folder)).toEqual(folder);
  });
});
