import { beforeAll, describe, expect, test } from "vitest";
import { docx, paragraph } from "../../../support/office.ts";
import { handwrittenPdf, line, sampleForm } from "../../../support/pdf.ts";
import { useServer } from "../../../support/server.ts";
import { download } from "../../../support/uploads.ts";
import { titles } from "../../artifacts/search/support.ts";
import { holds, pageText } from "./support.ts";

const server = useServer();
/** Around the field that says "As it was". */
const BOX = { page: 1, x: 50, y: 40, width: 200, height: 20 };
const STAMP = { page: 1, x: 280, y: 10, width: 100, height: 20, text: "Paid", mode: "overlay" };

let workspace;
let form;
const ids = {};
beforeAll(async () => {
  workspace = await server.workspace();
  form = await sampleForm();
  const files = {
    "form.pdf": form,
    "letter.pdf": handwrittenPdf({ pages: [line("Pay account 4711 today")] }),
    "broken.pdf": form.subarray(0, 300),
    "letter.docx": docx(paragraph("Dear Acme,")),
    "notes.txt": "Plain text",
  };
  for (const [name, bytes] of Object.entries(files))
    ids[name] = (await workspace.upload(name, bytes)).artifact_id;
});

describe.each([
  {
    tool: "attachment_pdf_form_fill",
    input: (...more) => ({ fields: [{ name: "kept", value: "Changed" }, ...more], flatten: true }),
    miss: { name: "absent", value: "" },
    filename: "form-filled.pdf",
    text: /Changed/,
  },
  {
    tool: "attachment_pdf_overlay",
    input: (...more) => ({ operations: [STAMP, ...more] }),
    miss: { ...STAMP, mode: "replace", expected_text: "absent" },
    filename: "form-overlaid.pdf",
    text: /^Paid$/,
  },
  {
    tool: "attachment_pdf_redact",
    input: (...more) => ({ redactions: [{ ...BOX, expected_text: "As it was" }, ...more] }),
    miss: { ...BOX, expected_text: "absent" },
    filename: "form-redacted.pdf",
    text: /^$/,
  },
])("$tool", ({ tool, input, miss, filename, text }) => {
  const call = (file, ...more) => workspace.call(tool, { attachment_id: ids[file], ...input(...more) });

  test("answers a new PDF, and leaves the source as it was", async () => {
    const { body } = await call("form.pdf");
    expect(Object.keys(body)).toEqual(["status", "data"]);
    expect(body.data.file).toMatchObject({ filename, content_type: "application/pdf" });
    expect(await pageText(await download(body.data.file))).toMatch(text);
    const source = await workspace.ok("artifact_download", { artifact_id: ids["form.pdf"] });
    expect((await download(source.file)).equals(form)).toBe(true);
  });

  test("puts its result in the source's folder and session, derived from it and with no wider access", async () => {
    const owner = await server.workspace();
    const [reader, outsider] = [await owner.member(), await owner.member()];
    const { artifact: folder } = await owner.ok("artifact_create", { title: "Forms", kind: "folder" });
    const { session_id } = await owner.ok("agent_session_turn_start", { message: "Fill this in." });
    const place = { parent_folder_id: folder.id, session_id, inheritance_mode: "restricted" };
    const { artifact_id: source } = await owner.upload("form.pdf", form, place);
    await owner.ok("artifact_share", { artifact_id: source, add: [reader.email] });

    const { file } = await reader.ok(tool, { attachment_id: source, ...input() });
    const copy = { artifact_id: file.id };
    expect((await owner.ok("artifact_get", copy)).artifact).toMatchObject({
      parent_folder_id: folder.id,
      origin_svc_id: session_id,
    });
    expect(await owner.all("artifact_relation_list", copy)).toMatchObject([
      { from_artifact_id: file.id, relation_type: "derived_from", to_artifact_id: source },
    ]);
    expect((await outsider.call("artifact_get", copy)).status).toBe(404);
  });

  test("makes nothing when one edit of several fails", async () => {
    const before = await workspace.all("artifact_list");
    const { status, body } = await call("form.pdf", miss);
    expect([status, body.error.code]).toEqual([422, "TEXT_NOT_FOUND"]);
    expect(body.error.message).toContain("[1]");
    expect(await workspace.all("artifact_list")).toEqual(before);
  });

  test("says whether a file is damaged or of another format", async () => {
    for (const [file, why] of Object.entries({ "broken.pdf": "damaged", "letter.docx": "wrong format" })) {
      const { status, body } = await call(file);
      expect([status, body.error.code]).toEqual([422, "UNSUPPORTED_DOCUMENT"]);
      expect(body.error.message).toContain(why);
    }
  });
});

test("search finds a redacted copy by the words that it kept, and by no others", async () => {
  const other = await server.workspace();
  const source = handwrittenPdf({ pages: [line("Marzipan") + line("Nougat", 50, 200)] });
  const { artifact_id } = await other.upload("order.pdf", source);
  const redactions = [{ page: 1, x: 45, y: 85, width: 100, height: 20 }];
  await other.ok("attachment_pdf_redact", { attachment_id: artifact_id, redactions });
  await server.runJobs(other, "artifacts.extract_text");
  expect(await titles(other, "marzipan")).toEqual(["order.pdf"]);
  expect((await titles(other, "nougat")).sort()).toEqual(["order-redacted.pdf", "order.pdf"]);
});

test("a redaction says when the new file's name holds the removed text", async () => {
  const { artifact_id } = await workspace.upload(
    "Account_4711 (old).pdf",
    handwrittenPdf({ pages: [line("account 4711")] }),
  );
  const input = {
    attachment_id: artifact_id,
    redactions: [{ page: 1, x: 45, y: 85, width: 100, height: 20 }],
  };
  expect(await workspace.ok("attachment_pdf_redact", input)).toMatchObject({
    text_remains_elsewhere: true,
    redactions: [{ still_in: ["filename"] }],
    notices: expect.arrayContaining([expect.stringContaining("output_filename")]),
  });
  const renamed = await workspace.ok("attachment_pdf_redact", { ...input, output_filename: "statement" });
  expect(renamed).toMatchObject({ text_remains_elsewhere: false, notices: [] });
});

describe("attachment_inspect", () => {
  const inspect = (file, input) =>
    workspace.call("attachment_inspect", { attachment_id: ids[file], ...input });

  test("gives a box that redacts exactly its phrase", async () => {
    const { text, ...box } = (await inspect("letter.pdf", { find: "4711" })).body.data.texts[0];
    const redactions = [{ ...box, expected_text: text }];
    const data = await workspace.ok("attachment_pdf_redact", {
      attachment_id: ids["letter.pdf"],
      redactions,
    });
    expect(data).toMatchObject({ text_remains_elsewhere: false, redactions: [{ characters_removed: 4 }] });
    expect(await holds(await download(data.file), "4711")).toBe(false);
    const after = await workspace.ok("attachment_inspect", { attachment_id: data.file.id });
    expect(after.texts.map((one) => one.text).join(" ")).toBe("Pay account today");
  });

  test("lists a form's fields, and an Office file's text", async () => {
    expect((await inspect("form.pdf", { find: "country" })).body.data.fields).toMatchObject([
      { name: "country", type: "dropdown", options: ["Portugal", "Greece"] },
    ]);
    expect((await inspect("letter.docx", { find: "Acme" })).body.data).toMatchObject({
      format: "docx",
      matches: 1,
      texts: [{ text: "Dear Acme,", area: "body", occurrence: 1 }],
    });
  });

  test.each([
    ["letter.pdf", { page: 2 }, "INVALID_FIELD", "has 1 page"],
    ["letter.docx", { page: 2 }, "INVALID_FIELD", "only for a PDF"],
    ["notes.txt", {}, "UNSUPPORTED_DOCUMENT", "wrong format"],
  ])("refuses %s with %o", async (file, input, code, message) => {
    expect((await inspect(file, input)).body.error).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});
