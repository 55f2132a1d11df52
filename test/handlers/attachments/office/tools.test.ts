import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { officeText } from "../../../../handlers/formats/index.ts";
import {
  changedParts,
  docx,
  inlineCell,
  link,
  paragraph,
  pptx,
  shape,
  withParts,
  xlsx,
} from "../../../support/office.ts";
import { useServer } from "../../../support/server.ts";
import { download } from "../../../support/uploads.ts";

const server = useServer();
const TEXT = "Acme pays Acme";
const FILES = {
  docx: docx(paragraph(TEXT)),
  xlsx: xlsx([{ rows: [[inlineCell(TEXT)]] }]),
  pptx: pptx([{ shapes: shape(TEXT) }]),
};
const replacements = [{ find: "Acme", replace: "Zed", occurrence: 2 }];

let workspace;
const ids = {};
const uploaded = async (filename, bytes) => (await workspace.upload(filename, bytes)).artifact_id;
beforeAll(async () => {
  workspace = await server.workspace();
  for (const [format, bytes] of Object.entries(FILES)) ids[format] = await uploaded(`deal.${format}`, bytes);
});

describe.each(Object.keys(FILES))("attachment_%s_replace", (format) => {
  const call = (input) =>
    workspace.call(`attachment_${format}_replace`, { attachment_id: ids[format], ...input });

  test("answers a new file and the counts, and leaves the source as it was", async () => {
    const { body } = await call({
      replacements,
      insertions: [{ anchor: "pays", text: "never ", position: "before" }],
    });
    const bytes = await download(body.data.file);
    expect(Object.keys(body)).toEqual(["status", "data"]);
    expect(body.data).toMatchObject({
      file: { filename: `deal-edited.${format}`, sha256: createHash("sha256").update(bytes).digest("hex") },
      replacements: [{ matches: 2, changed: 1 }],
      insertions: [{ matches: 1, changed: 1 }],
    });
    expect(officeText(bytes)).toContain("Acme never pays Zed");
    expect(changedParts(FILES[format], bytes)).toHaveLength(1);
    const source = await workspace.ok("artifact_download", { artifact_id: ids[format] });
    expect((await download(source.file)).equals(FILES[format])).toBe(true);
  });

  test("makes nothing when one edit of several has no match", async () => {
    const before = await workspace.all("artifact_list");
    const { status, body } = await call({ replacements: [...replacements, { find: "acme", replace: "" }] });
    expect([status, body.error.code]).toEqual([422, "TEXT_NOT_FOUND"]);
    expect(body.error.message).toMatch(/replacements\[1\]\.find "acme" was not found.*the file has "Acme"/);
    expect(await workspace.all("artifact_list")).toEqual(before);
  });

  test("refuses another format, and says which it got", async () => {
    const other = format === "docx" ? "xlsx" : "docx";
    const { status, body } = await call({ attachment_id: ids[other], replacements });
    expect([status, body.error.code]).toEqual([422, "UNSUPPORTED_DOCUMENT"]);
    expect(body.error.message).toContain(`it is ${other.toUpperCase()}`);
  });
});

test.each([
  [{}, 400, /at least one edit/],
  [{ replacements: [{ find: "Acme", replace: "", occurrence: 0 }] }, 400, /replacements\[0\]\.occurrence/],
  [
    { replacements: [{ find: "Acme", replace: "", occurrence: "first" }] },
    400,
    /replacements\[0\]\.occurrence/,
  ],
  [{ replacements: [{ find: "Acme", replace: "\u001b" }] }, 400, /U\+001B/],
  [{ replacements, attachment_id: "no-such-file" }, 404, /./],
])("refuses %j", async (input, expected, message) => {
  const { status, body } = await workspace.call("attachment_docx_replace", {
    attachment_id: ids.docx,
    ...input,
  });
  expect([status, body.error.message]).toEqual([expected, expect.stringMatching(message)]);
});

test("the answer says what else changed, and where the old text still is", async () => {
  const deleted = "<w:del><w:r><w:delText>acme.example</w:delText></w:r></w:del>";
  const bytes = docx(paragraph("acme.example", deleted), [
    link("site", "https://acme.example/"),
    { name: "word/media/logo.png", relation: "image", xml: "pixels" },
  ]);
  const answer = await workspace.ok("attachment_docx_replace", {
    attachment_id: await uploaded("acme.example offer.docx", bytes),
    replacements: [{ find: "acme.example", replace: "zed.example" }],
  });
  expect(answer).toMatchObject({
    replacements: [{ matches: 1, changed: 1 }],
    also_changed: [{ replacement: 0, kind: "link", count: 1, parts: ["word/_rels/document.xml.rels"] }],
    still_in: [
      { replacement: 0, kind: "filename", count: 1, parts: [] },
      { replacement: 0, kind: "tracked_deletion", count: 1, parts: ["word/document.xml"] },
    ],
    unread_parts: ["word/media/logo.png"],
  });
});

test("a result can be edited again, under a name of the caller's", async () => {
  const first = await workspace.ok("attachment_docx_replace", { attachment_id: ids.docx, replacements });
  const { file } = await workspace.ok("attachment_docx_replace", {
    attachment_id: first.file.id,
    replacements: [{ find: "pays Zed", replace: "waits" }],
    output_filename: "final",
  });
  expect([file.filename, officeText(await download(file))]).toEqual(["final.docx", "Acme waits"]);
});

test("a workbook with macros stays one, since Excel would not open it as .xlsx", async () => {
  const bytes = withParts(FILES.xlsx, (xml) =>
    xml.replace(/application[^"]*sheet\.main/, "application/vnd.ms-excel.sheet.macroEnabled.main"),
  );
  const { file } = await workspace.ok("attachment_xlsx_replace", {
    attachment_id: await uploaded("deal.xlsm", bytes),
    replacements,
  });
  expect(file).toMatchObject({
    filename: "deal-edited.xlsm",
    content_type: "application/vnd.ms-excel.sheet.macroEnabled.12",
  });
});
