import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { partsOf } from "../../support/office.ts";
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
async function rename(artifact, title) {
  const input = { artifact_id: artifact.id, expected_updated_at: (await read(artifact)).updated_at, title };
  return (await workspace.ok("artifact_metadata_update", input)).artifact;
}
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

describe("after a rename", () => {
  const headingOf = async (document) => (await textOf(await exported(document, "md"))).split("\n")[0];
  const downloading = ({ id }, rendition_id?) =>
    workspace.call("artifact_download", { artifact_id: id, rendition_id });

  test("an earlier rendition is unlisted but still downloads, and an export makes it again under its id", async () => {
    const document = await newDocument();
    const { id } = (await exported(document, "md")).rendition;
    expect(await rename(document, "Rules")).toMatchObject({
      renditions: [],
      base_revision_id: document.base_revision_id,
    });
    expect(await textOf((await downloading(document, id)).data)).toMatch(/^# Terms/);

    const answers = await atOnce(3, () => exported(document, "md"));
    for (const answer of [...answers, (await downloading(document, id)).data]) {
      expect(answer.file).toMatchObject({ id, filename: "Rules.md" });
      expect(await textOf(answer)).toMatch(/^# Rules\n+Due in 30 days/);
    }
    expect((await read(document)).renditions).toEqual([answers[0].rendition]);
    expect(await blobsInUse()).toHaveLength(1);
  });

  test.each([
    ["block_document", "docx"],
    ["presentation", "pptx"],
  ])("no part of a %s's %s has the old title", async (kind, format) => {
    const artifact = await create(kind, undefined, { title: "Quince" });
    await rename(artifact, "Medlar");
    const parts = partsOf(await download((await exported(artifact, format)).file));
    expect(parts["docProps/core.xml"]).toContain("Medlar");
    expect(Object.values(parts).join()).not.toContain("Quince");
  });

  test("a title of the document's own stays, until the Artifact has shared it", async () => {
    const document = await create("block_document", { title: "House rules" });
    await rename(document, "Rules");
    expect(await headingOf(document)).toBe("# House rules");
    await rename(document, "House rules");
    await rename(document, "Customs");
    expect(await headingOf(document)).toBe("# Customs");
  });

  test("an edit keeps the new title, and doc.set_title can bring the old one back", async () => {
    const document = await newDocument();
    const apply = async (type, input) =>
      workspace.ok("artifact_apply_operation", {
        artifact_id: document.id,
        base_revision_id: (await read(document)).base_revision_id,
        operation: { type, schema_version: 1, input },
      });
    await rename(document, "Rules");
    await apply("doc.replace_text", { find: "30", replace: "14" });
    expect(await headingOf(document)).toBe("# Rules");
    await apply("doc.set_title", { title: "Terms" });
    expect(await headingOf(document)).toBe("# Terms");
  });

  test("a rendition with no recorded title is listed only under the name that it was made for", async () => {
    const document = await newDocument();
    const { rendition } = await exported(document, "md");
    await server.sql(
      "update artifacts_renditions set artifact_title = null where artifact_id = $1",
      document.id,
    );
    expect((await read(document)).renditions).toEqual([rendition]);
    expect((await rename(document, "Rules")).renditions).toEqual([]);
    expect(await headingOf(document)).toBe("# Rules");
  });

  test.each([
    ["scan.txt", "March/April", "March_April.txt"],
    ["scan.txt", "Notes.TXT", "Notes.TXT"],
    ["scan.txt", "run.bat", "run.bat.txt"],
    ["scan", "run.bat", "run_bat"],
  ])("the upload %s, as %s, downloads as %s", async (filename, title, expected) => {
    const artifact = { id: (await workspace.upload(filename, "Words")).artifact_id };
    await rename(artifact, title);
    const { file } = (await downloading(artifact)).data;
    expect(file.filename).toBe(expected);
    expect((await fetch(file.url)).headers.get("content-disposition")).toContain(expected);
  });
});

describe("artifact_refresh", () => {
  const refresh = async ({ id }) => (await workspace.ok("artifact_refresh", { artifact_id: id })).artifact;

  test("keeps a sound rendition and its URL, and names it after the Artifact", async () => {
    const document = await create("block_document", { title: "Own", blocks: [paragraph("Due in 30 days")] });
    const before = await exported(document, "md");
    const blobs = await blobsInUse();
    const artifact = await rename(document, "Rules");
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
