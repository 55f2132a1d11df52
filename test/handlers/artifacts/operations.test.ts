import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { atOnce, outcomes, pluck, refusal, times } from "../support.ts";

const server = useServer();
let workspace;
beforeAll(async () => {
  workspace = await server.workspace();
});

const paragraph = (id, text = id) => ({ id, type: "paragraph", inlines: [{ text }] });
const create = async (kind, canonical_payload, rest) =>
  (await workspace.ok("artifact_create", { title: "Terms", kind, canonical_payload, ...rest })).artifact;
const newDocument = (...blocks) => create("block_document", { blocks });
const newWorkbook = (rows = []) => create("workbook", { sheets: [{ id: "s", name: "Rates", rows }] });
const inputFor = ({ id, base_revision_id }, type, input) => ({
  artifact_id: id,
  base_revision_id,
  operation: { type, schema_version: 1, input },
});
const apply = (...edit) => workspace.call("artifact_apply_operation", inputFor(...edit));
const applied = async (...edit) =>
  (await workspace.ok("artifact_apply_operation", inputFor(...edit))).artifact;

describe("revisions", () => {
  test("an edit makes the next one, with its author and summary, and keeps the last", async () => {
    const first = await newDocument(paragraph("a"));
    const colleague = await workspace.member();
    const { artifact } = await colleague.ok("artifact_apply_operation", {
      ...inputFor(first, "doc.insert_block", { block: paragraph("b"), after_id: null }),
      base_revision_id: first.base_revision_id.toUpperCase(),
      change_summary: "An opening",
    });
    expect(pluck(artifact.canonical_payload.blocks, "id")).toEqual(["b", "a"]);
    expect(artifact.updated_at > first.updated_at).toBe(true);
    const history = await workspace.all("artifact_revision_list", { artifact_id: first.id });
    expect(history.find(({ id }) => id === artifact.base_revision_id)).toMatchObject({
      number: 2,
      author_email: colleague.email,
      summary: "An opening",
      operation_type: "doc.insert_block",
    });
    const old = await workspace.ok("artifact_get", {
      artifact_id: first.id,
      revision_id: first.base_revision_id,
    });
    expect(old.artifact.canonical_payload).toEqual(first.canonical_payload);
  });

  test("of concurrent edits on one base, exactly one wins", async () => {
    const base = await newDocument();
    const answers = await atOnce(8, (n) =>
      apply(base, "doc.insert_block", { block: paragraph(`p${n}`), after_id: null }),
    );
    expect(outcomes(answers)).toEqual([...times(7, "REVISION_CONFLICT"), "ok"]);
    const { artifact } = await workspace.ok("artifact_get", { artifact_id: base.id });
    expect(artifact).toEqual(answers.find(({ data }) => data).data.artifact);
    expect(await workspace.all("artifact_revision_list", { artifact_id: base.id })).toHaveLength(2);
  });

  test("another Artifact's base, an archived Artifact and a signed one are refused", async () => {
    const [archived, signed] = [await newDocument(paragraph("a")), await newDocument(paragraph("a"))];
    const edit = (artifact) => apply(artifact, "doc.delete_block", { block_id: "a" });
    await refusal(edit({ ...signed, base_revision_id: archived.base_revision_id }), "NOT_FOUND");
    await workspace.ok("artifact_archive", { artifact_id: archived.id });
    expect(await refusal(edit(archived), "STATE_CONFLICT")).toContain("archived");
    await server.sql("update artifacts_items set signature = '{}' where id = $1", signed.id);
    expect(await refusal(edit(signed), "STATE_CONFLICT")).toContain("signed");
  });

  test("a member who may not see it can neither edit it nor replay an edit", async () => {
    const secret = await create(
      "block_document",
      { blocks: [paragraph("a")] },
      { inheritance_mode: "restricted" },
    );
    const colleague = await workspace.member();
    const input = inputFor(secret, "doc.delete_block", { block_id: "a" });
    const edit = () => colleague.call("artifact_apply_operation", input, { idempotencyKey: "edit" });
    await refusal(edit(), "NOT_FOUND");
    const grant = "artifacts_grants (workspace_id, id, artifact_id, member_id)";
    await server.sql(
      `insert into ${grant} values ($1, $2, $3, $4)`,
      workspace.id,
      randomUUID(),
      secret.id,
      colleague.memberId,
    );
    expect((await edit()).status).toBe(200);
    await server.sql("delete from artifacts_grants where member_id = $1", colleague.memberId);
    await refusal(edit(), "NOT_FOUND");
  });

  test("a document of 5,000 blocks is read whole, and edited", async () => {
    const blocks = Array.from({ length: 5000 }, (_, n) => paragraph(`b${n}`, `Clause ${n}.`));
    const long = await newDocument(...blocks);
    const edited = await applied(long, "doc.replace_text", { find: "Clause 4999", replace: "The end" });
    await applied(edited, "doc.move_block", { block_id: "b4999", after_id: null });
    const { continuation } = await workspace.ok("artifact_get", { artifact_id: long.id });
    const { artifact } = await workspace.whole(continuation);
    expect(artifact.canonical_payload.blocks).toEqual([
      paragraph("b4999", "The end."),
      ...blocks.slice(0, -1),
    ]);
  });
});

describe("a refusal names the input's own field", () => {
  const table = { id: "t", type: "table", columns: ["One"], rows: [[1], [1, 2]] };
  const payloads = {
    doc: ["block_document", { blocks: [paragraph("intro"), paragraph("b")] }],
    sheet: ["workbook", { sheets: [{ id: "s", name: "Rates", rows: [[1, 2]] }] }],
    slide: ["presentation", { slides: [{ id: "a", title: "Plan" }] }],
    form: ["form", {}],
  };
  const sheet = { id: "t", name: "RATES", rows: [] };
  test.each([
    ["doc.delete_block", { block_id: "intor" }, "NOT_FOUND", /^operation.input.block_id .* "intro"/],
    ["doc.insert_block", { block: paragraph("c"), after_id: "z" }, "NOT_FOUND", "input.after_id"],
    ["doc.insert_block", { block: paragraph("b"), after_id: null }, "STATE_CONFLICT", "input.block.id"],
    ["doc.insert_block", { block: table, after_id: null }, "INVALID_FIELD", "input.block.rows[1]"],
    ["doc.replace_block", { block_id: "intro", block: paragraph("b") }, "STATE_CONFLICT", "input.block.id"],
    ["doc.move_block", { block_id: "b", after_id: "b" }, "INVALID_FIELD", "input.after_id"],
    ["doc.move_block", { block_id: "b", after: "intro" }, "UNKNOWN_FIELD", "operation.input.after"],
    ["doc.replace_text", { find: "Intro", replace: "" }, "TEXT_NOT_FOUND", "input.find"],
    ["doc.replace_text", { find: "intro", replace: "", block_id: "b" }, "TEXT_NOT_FOUND", "input.find"],
    ["doc.replace_text", { find: "intro", replace: "", occurrence: 2 }, "TEXT_NOT_FOUND", "input.occurrence"],
    ["doc.replace_text", { find: "", replace: "x" }, "INVALID_FIELD", "input.find"],
    ["doc.rewrite", {}, "INVALID_FIELD", "operation.type"],
    [
      "sheet.set_cells",
      { sheet_id: "s", cells: [{ cell: "XFE1", value: 1 }] },
      "INVALID_FIELD",
      "cells[0].cell",
    ],
    ["sheet.insert_columns", { sheet_id: "s", column: "B", count: 2 ** 50 }, "INVALID_FIELD", "input.count"],
    ["sheet.insert_rows", { sheet_id: "s", row: 1048576, rows: [[], []] }, "INVALID_FIELD", "input.rows"],
    ["sheet.insert_sheet", { sheet, after_id: "s" }, "STATE_CONFLICT", "input.sheet.name"],
    ["sheet.delete_sheet", { sheet_id: "s" }, "STATE_CONFLICT", "input.sheet_id"],
    ["slide.replace_text", { find: "x", replace: "y", slide_id: "z" }, "NOT_FOUND", "input.slide_id"],
    [
      "form.insert_field",
      { field: { id: "a", type: "choice", label: "A" }, after_id: null },
      "INVALID_FIELD",
      "input.field.options",
    ],
  ])("%s %j", async (type, input, code, field) => {
    const artifact = await create(...payloads[type.split(".")[0]]);
    expect(await refusal(apply(artifact, type, input), code)).toMatch(field);
    expect(await workspace.all("artifact_revision_list", { artifact_id: artifact.id })).toHaveLength(1);
  });

  test("for an operation of another kind", async () => {
    const workbook = await newWorkbook();
    const edit = (artifact) =>
      refusal(apply(artifact, "doc.delete_block", { block_id: "a" }), "INVALID_FIELD");
    expect(await edit(workbook)).toMatch(/^operation.type .* sheet\.\*/);
    expect(await edit({ ...workbook, id: (await create("folder")).id })).toContain("no operations");
  });
});

describe("what would not fit is refused before it is built", () => {
  test("a replacement that multiplies", async () => {
    const document = await newDocument(paragraph("a", "a".repeat(100_000)));
    await refusal(
      apply(document, "doc.replace_text", { find: "a", replace: "b".repeat(100_000) }),
      "PAYLOAD_TOO_LARGE",
    );
  });

  test("far cells, and columns in every row", async () => {
    const workbook = await newWorkbook(times(50_000, [1]));
    const cells = Array.from({ length: 50_000 }, (_, row) => ({ cell: `XFD${row + 1}`, value: 1 }));
    await refusal(apply(workbook, "sheet.set_cells", { sheet_id: "s", cells }), "PAYLOAD_TOO_LARGE");
    await refusal(
      apply(workbook, "sheet.insert_columns", { sheet_id: "s", column: "A", count: 16_000 }),
      "PAYLOAD_TOO_LARGE",
    );
  });

  test("one sheet more than a payload may have", async () => {
    const sheets = Array.from({ length: 201 }, (_, n) => ({ id: `s${n}`, name: `S${n}`, rows: [] }));
    const full = await create("workbook", { sheets: sheets.slice(1) });
    await refusal(
      apply(full, "sheet.insert_sheet", { sheet: sheets[0], after_id: null }),
      "PAYLOAD_TOO_LARGE",
    );
  });
});

test("replace_text counts through lists, tables and code, and leaves each cell its form", async () => {
  const blocksWith = ([a, b, c, d, e, f, g]) => [
    { id: "l", type: "list", items: [{ inlines: [{ text: a }], children: [{ inlines: [{ text: b }] }] }] },
    { id: "t", type: "table", columns: [c, [{ text: d }]], rows: [[{ inlines: [{ text: e }] }, Number(f)]] },
    { id: "c", type: "code", text: g },
  ];
  for (let occurrence = 1; occurrence <= 7; occurrence++) {
    const before = await newDocument(...blocksWith(times(7, "30")));
    const after = await applied(before, "doc.replace_text", { find: "30", replace: "14", occurrence });
    expect(after.canonical_payload.blocks).toEqual(blocksWith(times(7, "30").with(occurrence - 1, "14")));
  }
});

test("slides have their text replaced, and sheets are renamed", async () => {
  const slideOf = (text) => ({ id: "a", title: text, subtitle: text, bullets: [text], notes: text });
  const deck = await create("presentation", { slides: [slideOf("Q3"), { id: "b" }] });
  const { canonical_payload } = await applied(deck, "slide.replace_text", { find: "Q3", replace: "$&" });
  expect(canonical_payload.slides).toEqual([slideOf("$&"), { id: "b" }]);
  const renamed = await applied(await newWorkbook(), "sheet.rename_sheet", { sheet_id: "s", name: "RATES" });
  expect(renamed.canonical_payload.sheets).toEqual([{ id: "s", name: "RATES", rows: [] }]);
});
