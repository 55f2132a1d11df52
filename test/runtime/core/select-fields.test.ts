import { expect, test } from "vitest";
import { dataWithRows } from "../../../runtime/core/clamp.ts";
import { selectFields } from "../../../runtime/core/select-fields.ts";
import { Page } from "../../../runtime/storage/page.ts";
import { checkerOf } from "../../support/contract-checkers.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

async function withNotes(...inputs) {
  const workspace = await server.workspace();
  const notes = [];
  for (const input of inputs) notes.push((await workspace.ok("lab_create_note", input)).note);
  return { workspace, notes: notes.reverse() };
}
const bulky = (title) => ({ title, blocks: [{ type: "paragraph", text: "x".repeat(3000) }] });

test("rows have the members that were asked for and their id, and are otherwise whole", async () => {
  const { workspace, notes } = await withNotes({ title: "a" }, { title: "b" });
  expect(await workspace.all("lab_list_notes", { fields: ["clientId", "title"] })).toEqual(
    notes.map(({ id, title }) => ({ id, title, clientId: null })),
  );
  expect(await workspace.all("lab_list_notes", { fields: ["id"] })).toEqual(notes.map(({ id }) => ({ id })));
  expect(await workspace.all("lab_list_notes")).toEqual(notes);
});

test("more rows fit an answer, and a cursor holds with other fields or none", async () => {
  const { workspace, notes } = await withNotes(..."abcdef".split("").map(bulky));
  const whole = await workspace.call("lab_list_notes");
  expect([whole.data.notes.length, whole.body.meta.truncated]).toEqual([3, true]);
  const titles = await workspace.call("lab_list_notes", { fields: ["title"] });
  expect([titles.data.notes.length, titles.body.meta.truncated]).toEqual([6, false]);

  const first = await workspace.ok("lab_list_notes", { fields: ["blocks"] });
  expect(first.notes).toEqual(notes.slice(0, 3).map(({ id, blocks }) => ({ id, blocks })));
  expect((await workspace.ok("lab_list_notes", { cursor: first.next_cursor })).notes).toEqual(notes.slice(3));
});

test("a continuation and a replay hold the selection too", async () => {
  const title = "t".repeat(20_000);
  const { workspace, notes } = await withNotes(bulky(title));
  const ask = () => workspace.call("lab_list_notes", { fields: ["title"] }, { idempotencyKey: "once" });
  const { data, text } = await ask();
  expect((await workspace.whole(data.continuation)).notes).toEqual([{ id: notes[0].id, title }]);
  expect((await ask()).text).toBe(text);
});

test.each([
  [[], /^fields must be an array of at least 1 item/],
  [["title", "titel"], /^fields\[1\] must be "id", "title", /],
  ["title", /^fields must be an array/],
])("fields: %j is refused", async (fields, message) => {
  const { error } = await (await server.workspace()).call("lab_list_notes", { fields });
  expect(error).toEqual({ code: "INVALID_FIELD", message: expect.stringMatching(message) });
});

test("the contract allows a row to lack a member only in the answer to a call with fields", async () => {
  const { workspace } = await withNotes({ title: "a" });
  const { status, headers, text } = await workspace.call("lab_list_notes", { fields: ["title"] });
  const check = checkerOf(JSON.stringify(catalog.openApi()));
  const received = { method: "POST", path: "/v1/tools/lab_list_notes", status, headers, text };
  expect(check({ ...received, fields: ["title"] })).toEqual([]);
  expect(check(received)).toEqual([expect.stringContaining("must have required property 'tags'")]);
  for (const wrong of ['"title":123', '"titel":"a"'])
    expect(check({ ...received, fields: ["title"], text: text.replace('"title":"a"', wrong) })).not.toEqual(
      [],
    );
});

const tool = { page: { items: "rows", fields: true } };
const call = { tool, input: { fields: ["name"] } };

test("a member that is computed from the rows that fit sees them whole", () => {
  const rows = [1, 20, 300].map((cents) => ({ name: "a", cents }));
  const total = (shown) => shown.reduce((sum, { cents }) => sum + cents, 0);
  const output = selectFields(call, { rows: new Page(rows, false, String), total });
  expect(dataWithRows(tool, output, 2)).toEqual({
    rows: [{ name: "a" }, { name: "a" }],
    total: 21,
    next_cursor: "1",
  });
});

test("a row keeps its mark as a third party's words, also where a recheck supplies it", () => {
  const rows = [{ id: "1", name: "a", untrusted: true, notes: "b" }];
  expect(selectFields(call, { rows })).toEqual({ rows: [{ id: "1", name: "a", untrusted: true }] });
  expect(selectFields(call, { total: 1 })).toEqual({ total: 1 });
});

test("an input that a tool itself calls fields selects nothing", () => {
  const output = { rows: [{ name: "a", cents: 1 }] };
  expect(selectFields({ ...call, tool: { page: { items: "rows" } } }, output)).toEqual(output);
});
