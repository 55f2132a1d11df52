import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { contractChecker } from "../../../codegen/conformance/contract-checker.ts";
import { ENVELOPE_LIMIT } from "../../../runtime/contract/envelope.ts";
import { clamp } from "../../../runtime/core/clamp.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const paragraphs = (count) =>
  Array.from({ length: count }, (_, index) => ({ type: "paragraph", text: `Line ${index} "😀"\n` }));

describe("a list", () => {
  test("pages through the clamp with each row once and nothing lost", async () => {
    const size = fc.oneof({ weight: 6, arbitrary: fc.nat(2500) }, fc.integer({ min: 9500, max: 24_000 }));
    const row = fc.record({ name: size, details: size, filler: fc.constantFrom("x", "😀", '"', "\u0001") });
    const property = fc.asyncProperty(
      fc.array(row, { maxLength: 14 }),
      fc.integer({ min: 1, max: 20 }),
      async (shapes, limit) => {
        const workspace = await server.workspace();
        const made = new Map();
        for (const { name, details, filler } of shapes) {
          const client = {
            name: `n${filler.repeat(name / 2)}`,
            details: { text: filler.repeat(details / 2) },
          };
          made.set((await workspace.ok("crm_create_client", client)).client.id, client);
        }

        const seen = [];
        for (let cursor; cursor !== null; ) {
          const { data, body } = await workspace.call("crm_list_clients", { limit, cursor });
          const whole = data.continuation ? await workspace.whole(data.continuation) : data;
          expect([whole.clients.map(({ id }) => id), whole.next_cursor]).toEqual([
            data.clients.map(({ id }) => id),
            data.next_cursor,
          ]);
          const wasCut =
            data.continuation !== undefined || data.clients.length < Math.min(limit, made.size - seen.length);
          expect(body.meta.truncated).toBe(wasCut);
          seen.push(...whole.clients.map(({ id, name, details }) => [id, { name, details }]));
          cursor = data.next_cursor;
        }
        expect(seen).toEqual([...made].sort(([a], [b]) => (a < b ? -1 : 1)));
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 20, endOnFailure: true });
  });

  test("drops only as many rows as it must, and reports the length that it would have had", async () => {
    const workspace = await server.workspace();
    for (let index = 0; index < 30; index++)
      await workspace.ok("crm_create_client", { name: "x".repeat(500) });
    const { body, data, text } = await workspace.call("crm_list_clients");
    const rowLength = JSON.stringify(data.clients[0]).length + 1;
    expect(text.length).toBeGreaterThan(ENVELOPE_LIMIT - rowLength);
    expect(data).not.toHaveProperty("continuation");

    const clients = await workspace.all("crm_list_clients");
    const unclamped = {
      ...body,
      data: { ...data, clients, next_cursor: null },
      meta: { ...body.meta, truncated: false },
    };
    expect(body.meta.original_chars).toBe(JSON.stringify(unclamped).length);
    expect((await workspace.ok("crm_list_clients", { afterId: data.clients.at(-1).id })).clients).toEqual(
      clients.slice(data.clients.length),
    );
  });

  test("gives each old row once when rows share a millisecond and others arrive meanwhile", async () => {
    const workspace = await server.workspace();
    const old = [];
    for (const title of ["a", "b", "c"]) old.push((await workspace.ok("lab_create_note", { title })).note.id);
    await server.sql(
      "update lab_notes set created_at = '2026-01-01T00:00:00.123Z' where workspace_id = $1",
      workspace.id,
    );

    const seen = [];
    for (let cursor; cursor !== null; ) {
      const page = await workspace.ok("lab_list_notes", { limit: 1, cursor });
      seen.push(...page.notes.map(({ id }) => id));
      await workspace.ok("lab_create_note", { title: "new" });
      cursor = page.next_cursor;
    }
    expect(seen).toEqual(old.sort().reverse());
  });

  test("reads only a bounded part of a page of huge rows, and still gives each once", async () => {
    const workspace = await server.workspace();
    const ids = [];
    for (let index = 0; index < 8; index++)
      ids.push((await workspace.ok("crm_create_client", { name: "x".repeat(400_000) })).client.id);
    expect((await workspace.call("crm_list_clients")).body.meta.original_chars).toBeLessThan(1_300_000);
    expect((await workspace.all("crm_list_clients", { afterId: "" })).map(({ id }) => id)).toEqual(ids);
    const search = async (length) =>
      (await workspace.call("crm_list_clients", { search: "y".repeat(length) })).status;
    expect([await search(512), await search(513)]).toEqual([200, 413]);
  });

  test("refuses a cursor that it did not give out", async () => {
    const workspace = await server.workspace();
    for (const name of ["a", "b"]) await workspace.ok("crm_create_client", { name });
    const { next_cursor: cursor } = await workspace.ok("crm_list_clients", { limit: 1 });
    const attempts = [
      ...["", "garbage", cursor.slice(0, -1), `${cursor} `].map((bad) => ["crm_list_clients", bad]),
      ["receipt_list", cursor],
    ];
    for (const [tool, bad] of attempts) {
      expect((await workspace.call(tool, { cursor: bad })).error).toEqual({
        code: "INVALID_FIELD",
        message: expect.stringMatching(/^cursor /),
      });
    }
  });
});

describe("content that is cut", () => {
  test("is left out whole if callers write it back, and `result_read` returns all of it", async () => {
    const workspace = await server.workspace();
    const input = { title: "Long", blocks: paragraphs(2000), extra: { small: true } };
    const { data, body } = await workspace.call("lab_create_note", input);

    expect(body.meta.truncated).toBe(true);
    expect(data.note).toMatchObject({ title: "Long", extra: { small: true } });
    expect(data.note).not.toHaveProperty("blocks");
    expect(await workspace.whole(data.continuation)).toEqual({
      note: { ...data.note, blocks: input.blocks },
      receipt: data.receipt,
    });
  });

  test.each([0, 1])("stays well-formed with an emoji at the cut, shifted by %i", async (shift) => {
    const workspace = await server.workspace();
    const name = "x".repeat(shift) + "😀".repeat(12_000);
    const { client, continuation } = await workspace.ok("crm_create_client", { name });
    expect(client.name.isWellFormed() && client.name.endsWith("😀…[svc:cut]…")).toBe(true);
    for (let offset = 0; offset !== null; ) {
      const { data, body } = await workspace.call("result_read", { continuation, offset });
      expect([data.text.isWellFormed(), body.meta.truncated, data.untrusted]).toEqual([
        true,
        false,
        undefined,
      ]);
      expect(data.next_offset ?? offset + data.text.length).toBe(offset + data.text.length);
      offset = data.next_offset;
    }
    expect((await workspace.whole(continuation)).client.name).toBe(name);
  });
});

describe("a write that carries the cut", () => {
  const refusal = (field) => ({
    code: "INVALID_FIELD",
    message: expect.stringMatching(new RegExp(`^${field} holds \\[svc:cut\\].*continuation to result_read`)),
  });

  test("is refused wherever the text was added to, and the whole text can be written", async () => {
    const workspace = await server.workspace();
    const name = `${"Long ".repeat(4000)}end…`;
    const { client, continuation } = await workspace.ok("crm_create_client", { name });
    const rename = (name) => workspace.call("crm_update_client", { clientId: client.id, name });
    for (const text of [`${client.name} more`, `More ${client.name}`, client.name.replaceAll("…", "...")])
      expect((await rename(text)).error).toEqual(refusal("name"));
    expect(await workspace.rows("crm_clients")).toMatchObject([{ name }]);

    expect((await rename(`${(await workspace.whole(continuation)).client.name} more`)).status).toBe(200);
    expect(await workspace.rows("crm_clients")).toMatchObject([{ name: `${name} more` }]);
  });

  test("is refused for a list that lost its tail", async () => {
    const workspace = await server.workspace();
    const tags = Array.from({ length: 3000 }, (_, index) => `tag ${index}`);
    const { note } = await workspace.ok("lab_create_note", { title: "Tagged", tags });
    expect(note.tags.slice(0, -1)).toEqual(tags.slice(0, note.tags.length - 1));
    const { error } = await workspace.call("lab_create_note", { title: "Copy", tags: [...note.tags, "new"] });
    expect(error).toEqual(refusal(`tags\\[${note.tags.length - 1}\\]`));
  });

  test("is refused in a proposal and in free-form content, while a read may search for it", async () => {
    const workspace = await server.workspace();
    const { note } = await workspace.ok("lab_create_note", { title: "x".repeat(20_000) });
    const cut = note.title.slice(-20);
    const proposed = await workspace.call("lab_propose_note_rename", { note_id: note.id, title: cut });
    expect(proposed.error).toEqual(refusal("title"));
    const created = await workspace.call("crm_create_client", { name: "A", details: { note: cut } });
    expect(created.error).toEqual(refusal("details.note"));
    expect((await workspace.ok("crm_list_clients", { search: cut })).clients).toEqual([]);
  });
});

describe("a continuation", () => {
  async function cutNote() {
    const workspace = await server.workspace();
    const member = await workspace.member({ role: "owner" });
    const { note } = await member.ok("lab_create_note", {
      title: "Long",
      blocks: paragraphs(500),
      owners_only: true,
    });
    const { continuation } = await member.ok("lab_get_note", { note_id: note.id });
    const read = async (caller, input, options) =>
      (await caller.call("result_read", { continuation, ...input }, options)).error?.code ?? "ok";
    return { workspace, member, read };
  }

  test("is for the same member, with a key that has the original scope", async () => {
    const { workspace, member, read } = await cutNote();
    expect(await read(await workspace.key({ email: member.email, scopes: ["lab.notes.read"] }))).toBe("ok");
    expect(await read(await workspace.key({ email: member.email, scopes: ["crm.clients.read"] }))).toBe(
      "SCOPE_REQUIRED",
    );
    expect(await read(workspace)).toBe("NOT_FOUND");
    expect(await read(await server.workspace())).toBe("NOT_FOUND");
  });

  test.each([
    [{ denied_modules: ["lab"] }, "FORBIDDEN"],
    [{ role: "admin" }, "NOT_FOUND"],
  ])("ends with the member's access (%j), for a replayed slice too", async (change, code) => {
    const { workspace, member, read } = await cutNote();
    expect(await read(member, {}, { idempotencyKey: "slice" })).toBe("ok");
    await workspace.admin("workspace_member_set", { email: member.email, ...change });
    expect([await read(member), await read(member, {}, { idempotencyKey: "slice" })]).toEqual([code, code]);
  });

  test("lasts 24 hours", async () => {
    const { workspace, member, read } = await cutNote();
    const age = (by) =>
      server.sql(
        "update svc_continuations set expires_at = expires_at - $2::interval where workspace_id = $1",
        workspace.id,
        by,
      );
    await age("23 hours 55 minutes");
    expect(await read(member)).toBe("ok");
    await age("6 minutes");
    expect(await read(member)).toBe("NOT_FOUND");
  });

  test("refuses an offset past its end", async () => {
    const { member, read } = await cutNote();
    expect([await read(member, { offset: 1e6 }), await read(member, { offset: 2 ** 53 - 1 })]).toEqual([
      "INVALID_FIELD",
      "INVALID_FIELD",
    ]);
  });
});

describe("the clamp alone", () => {
  const receipt = { id: "r", tool: "t", risk: "R0", at: "now", request_id: "q" };
  const text = { type: "string" };
  const object = (properties, required = Object.keys(properties)) => ({
    type: "object",
    properties,
    required,
  });
  const { schemaProblems } = contractChecker(catalog.openApi());

  test("leaves an envelope of exactly the limit alone, and cuts one that is a unit longer", () => {
    const tool = { name: "t", output: object({ text }) };
    const ofLength = (length) => JSON.parse(clamp(tool, { text: "x".repeat(length) }, receipt).body).meta;
    const room = ENVELOPE_LIMIT - (ofLength(10_000).original_chars - 10_000);
    expect(ofLength(room)).toMatchObject({ truncated: false, original_chars: ENVELOPE_LIMIT });
    expect(ofLength(room + 1)).toMatchObject({ truncated: true, original_chars: ENVELOPE_LIMIT + 1 });
  });

  test("reports its own length where that gains a digit", () => {
    for (let length = 780; length < 860; length++) {
      const { body } = clamp({ name: "t", output: object({ text }) }, { text: "x".repeat(length) }, receipt);
      expect(JSON.parse(body).meta.original_chars).toBe(body.length);
    }
  });

  test("ends a list of objects that lost its tail with the next one, marked where the schema has room", () => {
    const line = object({
      id: text,
      unit: { ...text, maxLength: 3 },
      label: text,
      count: { type: "integer" },
    });
    const lines = Array.from({ length: 900 }, (_, count) => ({
      id: `${count}`,
      unit: "kg",
      label: "Flour",
      count,
    }));
    const output = object({ lines: { type: "array", items: line } });
    const shown = JSON.parse(clamp({ name: "t", output }, { lines }, receipt).body).data.lines;
    const whole = shown.length - 1;
    expect(shown).toEqual([...lines.slice(0, whole), { ...lines[whole], label: "…[svc:cut]…" }]);
  });

  const long = "y".repeat(30_000);
  const many = (item) => Array.from({ length: 3000 }, (_, index) => item(index));
  test.each([
    ["a minimum length", { ...text, minLength: 2000 }, long],
    [
      "unique items",
      { type: "array", items: text, uniqueItems: true },
      many((index) => "y".repeat(5000) + index),
    ],
    ["a minimum count", { type: "array", items: text, minItems: 20 }, many(() => long.slice(0, 4000))],
    [
      "nested lists",
      { type: "array", items: { type: "array", items: { type: "integer" } } },
      [many(Number), many(Number)],
    ],
    ["a required free-form object", { type: "object", additionalProperties: true }, { long }],
    ["a required free-form value", { additionalProperties: true }, [{ long }, long]],
    [
      "a map",
      { type: "object", additionalProperties: { type: "integer" } },
      Object.fromEntries(many((index) => [`source ${index}`, index])),
    ],
    ["a nullable object", { anyOf: [object({ text }), { type: "null" }] }, { text: long }],
  ])("still fits a schema with %s", (_, schema, value) => {
    const output = object({ value: schema, id: text });
    const { body, continuation } = clamp({ name: "t", output }, { value, id: "z".repeat(3000) }, receipt);
    const { receipt: kept, continuation: __, ...data } = JSON.parse(body).data;

    expect(body.length).toBeLessThanOrEqual(ENVELOPE_LIMIT);
    expect(schemaProblems(output, data)).toEqual([]);
    expect([kept, data.id.length]).toEqual([receipt, 3000]);
    expect(JSON.parse(continuation.whole).value).toEqual(value);
  });
});
