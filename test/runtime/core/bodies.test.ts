import { hash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { MOST_LOOP_ERRORS } from "../../../codegen/emit/stop-early.ts";
import { LARGEST_BODY } from "../../../runtime/contract/envelope.ts";
import { validateInput } from "../../../runtime/core/validate.ts";
import { consoleOf } from "../../support/console.ts";
import { send, useServer } from "../../support/server.ts";

const server = useServer();
let workspace;
beforeAll(async () => {
  workspace = await server.workspace();
  await workspace.ok("crm_create_client", { name: "Kept", status: "archived" });
  await workspace.ok("crm_create_client", { name: "Filtered out" });
});

const errorOf = async (tool, body) => (await workspace.call(tool, body)).error;
const names = ({ data }) => data.clients.map(({ name }) => name);
const post = (path, init) =>
  send(server.url + path, {
    method: "POST",
    ...init,
    headers: { authorization: `Bearer ${workspace.token}`, ...init.headers },
  });

describe("reading a body", () => {
  const filter = Buffer.from('{"status":"archived"}');

  test.each([
    undefined,
    "application/x-www-form-urlencoded",
    "text/plain",
    "multipart/form-data; boundary=x",
  ])("applies a filter sent as %s", async (type) => {
    const answer = await post("/v1/tools/crm_list_clients", {
      body: filter,
      headers: type && { "content-type": type },
    });
    expect(names(answer)).toEqual(["Kept"]);
  });

  test("skips a byte-order mark", async () => {
    expect(names(await workspace.call("crm_list_clients", `\uFEFF${filter}`))).toEqual(["Kept"]);
  });

  test.each(["", " \r\n", "\uFEFF"])("takes %j for {}", async (body) => {
    expect(names(await workspace.call("crm_list_clients", body))).toHaveLength(2);
  });

  test("refuses a filter in the query string rather than ignore it", async () => {
    const { error } = await post("/v1/tools/crm_list_clients?status=archived", {});
    expect(error).toEqual({
      code: "UNKNOWN_FIELD",
      message: expect.stringContaining("status in the query string"),
    });
  });

  test.each([
    "[]",
    "null",
    "1",
    '"{}"',
    "{",
    "{} {}",
    "status=archived",
    Buffer.from('{"search":"\xe9"}', "latin1"),
  ])("refuses %s as INVALID_JSON", async (body) => {
    expect((await errorOf("crm_list_clients", body)).code).toBe("INVALID_JSON");
  });

  test("takes 4 MiB and no more, with or without a declared length", async () => {
    const padded = (size) => "{}".padEnd(size);
    expect((await workspace.call("whoami", padded(LARGEST_BODY))).status).toBe(200);
    expect((await errorOf("whoami", padded(LARGEST_BODY + 1))).code).toBe("PAYLOAD_TOO_LARGE");
    const streamed = await post("/v1/tools/whoami", {
      body: new Blob([padded(LARGEST_BODY + 1)]).stream(),
      duplex: "half",
    });
    expect(streamed.error.code).toBe("PAYLOAD_TOO_LARGE");
  });

  test("takes 250,000 objects and arrays and no more, not counting brackets in text", async () => {
    const body = (count) => JSON.stringify({ title: '\\"[{\\', extra: Array(count - 2).fill([]) });
    expect((await workspace.call("lab_create_note", body(250_000))).status).toBe(200);
    expect((await errorOf("lab_create_note", body(250_001))).code).toBe("PAYLOAD_TOO_LARGE");
  });

  test.each([
    [64, 200],
    [65, 413],
    [200_000, 413],
  ])("answers %i levels of nesting with %i", async (levels, status) => {
    const body = `{"title":"Deep","extra":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
    expect((await workspace.call("lab_create_note", body)).status).toBe(status);
  });
});

test.each([
  ["1e308", 413],
  ["1e-300", 413],
  ["1e3", 200],
  ['"1e308"', 200],
])("a body with very many of %s gets %i", async (item, status) => {
  expect(
    (await workspace.call("lab_create_note", `{"title":"A","extra":[${Array(10_001).fill(item)}]}`)).status,
  ).toBe(status);
});

describe("UNKNOWN_FIELD", () => {
  test.each([
    [{ titel: "A" }, "Unknown field titel. Did you mean title?"],
    [{ title: 1, colour: "red" }, "Unknown field colour. Remove it."],
    [
      { title: "A", client_id: "x", Tags: [] },
      "Unknown field client_id. Did you mean clientId? Unknown field Tags. Did you mean tags?",
    ],
    [
      { title: "A", blocks: [{ type: "paragraph", txet: "" }] },
      "Unknown field blocks[0].txet. Did you mean text?",
    ],
    [
      { title: "A", blocks: [{ type: "paragraph", text: "", items: [] }] },
      "Unknown field blocks[0].items. Remove it.",
    ],
    [
      { title: "A", blocks: [{ tpye: "paragraph", text: "" }] },
      "Unknown field blocks[0].tpye. Did you mean type?",
    ],
    ['{"title":"A","__proto__":{"x":1}}', "Unknown field __proto__. Remove it."],
    [{ title: "A", constructor: 1 }, "Unknown field constructor. Remove it."],
    [{ title: "A", "a.b\0": 1 }, 'Unknown field ["a.b\\u0000"]. Remove it.'],
  ])("%j", async (body, message) => {
    expect(await errorOf("lab_create_note", body)).toEqual({ code: "UNKNOWN_FIELD", message });
  });

  test("wins over thousands of other problems, in a message of bounded length", async () => {
    const blocks = [...Array(4000).fill({ type: "paragraph" }), { type: "paragraph", text: "", stray: 1 }];
    expect((await errorOf("lab_create_note", { title: "A", blocks })).message).toBe(
      "Unknown field blocks[4000].stray. Remove it.",
    );
    const strays = Object.fromEntries(
      Array.from({ length: 5000 }, (_, index) => [`${index}`.padEnd(500, "x"), 1]),
    );
    expect((await errorOf("whoami", strays)).message.length).toBeLessThan(15_000);
  });
});

describe("a large invalid body", () => {
  test("is read no further than its first errors", () => {
    const { validate } = server.services.catalog.tools.get("lab_create_note");
    const strays = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, 1]));
    for (const mistakes of [{ blocks: Array(20_000).fill(1) }, strays]) {
      expect(validate({ title: "A", ...mistakes })).toBe(false);
      expect(validate.errors.splice(0)).toHaveLength(MOST_LOOP_ERRORS);
    }
  });

  test("has its first hundred bad fields named", async () => {
    const { message } = await errorOf("lab_create_note", { title: "A", blocks: Array(20_000).fill(1) });
    const named = Array.from({ length: 100 }, (_, index) => `blocks[${index}] must be an object.`);
    expect(message).toBe(`${named.join(" ")} More fields have problems too.`);
  });

  test("is refused as a whole if very many of its numbers would be rounded", async () => {
    const body = (count) => `{"title":"é","extra":[${Array(count).fill("-9007199254740993")}]}`;
    expect((await errorOf("lab_create_note", body(1000))).message).toMatch(/^extra\[0\] must be a number/);
    expect(await errorOf("lab_create_note", body(1001))).toEqual({
      code: "INVALID_FIELD",
      message: expect.stringContaining(
        'over 1000 numbers that a 64-bit float would round, such as "-9007199254740993"',
      ),
    });
  });

  test("is refused at /mcp for what it has outside the arguments, and in the console for its fields", async () => {
    const many = Array(10_001).fill(1);
    const mcp = (params) =>
      post("/mcp", {
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
        body: JSON.stringify({
          jsonrpc: "2.0",
          id: 1,
          method: "tools/call",
          params: { name: "whoami", ...params },
        }),
      });
    expect((await mcp({ _meta: { many } })).error.code).toBe("PAYLOAD_TOO_LARGE");
    const page = await (await consoleOf(server, workspace)).act("/tools/whoami", "call", { many });
    expect([page.status, page.text]).toEqual([413, expect.stringContaining("over 10000 fields")]);
  });
});

test("an input's hash is of what was sent, without defaults and whatever the order of its keys", () => {
  const tool = server.services.catalog.tools.get("crm_list_clients");
  const { input, inputHash } = validateInput(tool, { status: ["active"], search: "é" });
  expect(input.limit).toBeGreaterThan(0);
  expect(inputHash).toBe(hash("sha256", '{"search":"é","status":["active"]}'));
});

describe("INVALID_FIELD", () => {
  const storable = "text without a NUL character or half a surrogate pair";

  test.each([
    [{}, "title is required, as a string."],
    [{ title: 7, tags: ["a", null] }, "title must be a string. tags[1] must be a string."],
    [{ title: "A", blocks: [{ type: "table" }] }, 'blocks[0].type must be "paragraph" or "list".'],
    [
      { title: "A", blocks: [{ type: "list", items: [{ text: "", children: [{}] }] }] },
      "blocks[0].items[0].children[0].text is required, as a string.",
    ],
    [{ title: "A", blocks: ["text"] }, "blocks[0] must be an object."],
    [{ title: "A", occurrence: 0 }, 'occurrence must be an integer from 1 to 9007199254740991 or "all".'],
    [
      { title: "A", occurrence: 2 ** 53 },
      'occurrence must be an integer from 1 to 9007199254740991 or "all".',
    ],
    [{ title: "A", clientId: "urn:uuid:0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47" }, "clientId must be a uuid."],
    [{ title: "a\0b" }, `title must be ${storable}.`],
    [{ title: "A", extra: { list: ["\ud83d"] } }, `extra.list[0] must be ${storable}.`],
    [{ title: "A", extra: { "\0": 1 } }, `extra["\\u0000"] must be named with ${storable}.`],
    [
      '{"title":"A","extra":{"id":12345678901234567890}}',
      "extra.id must be a number that a 64-bit float holds exactly, or else a string.",
    ],
    [
      '{"title":"A","extra":[1e999]}',
      "extra[0] must be a number that a 64-bit float holds exactly, or else a string.",
    ],
  ])("%j", async (body, message) => {
    expect(await errorOf("lab_create_note", body)).toEqual({ code: "INVALID_FIELD", message });
  });

  test.each([
    "0000-01-01T00:00:00Z",
    "2026-06-30T23:59:60Z",
    "2026-02-30T00:00:00Z",
    "2026-01-01T00:00:00",
    "2026-01-01T00:00:00+23:00",
    "9999-12-31T23:59:59-01:00",
  ])("the time %s", async (since) => {
    expect((await errorOf("receipt_list", { since })).message).toBe(
      "since must be a time such as 2026-08-12T09:30:00Z.",
    );
  });

  test("a limit past its maximum, while one without a maximum is capped", async () => {
    expect((await errorOf("crm_list_clients", { limit: 1e21 })).message).toBe(
      "limit must be an integer from 1 to 200.",
    );
    for (const limit of ["1e21", "9223372036854775807", "201"]) {
      expect((await workspace.call("lab_list_notes", `{"limit":${limit}}`)).status).toBe(200);
    }
    expect((await errorOf("lab_list_notes", { limit: 200.5 })).code).toBe("INVALID_FIELD");
  });
});

test.each([
  '{"a":1}',
  '"123"',
  "123",
  '"null"',
  "false",
  '["\\\\","\\""]',
  '{"__proto__":{"a":1}}',
  '"1234567890123456789"',
  "9007199254740991",
  "0.12345678901234568",
])("the free-form value %s reads back the same", async (json) => {
  const { note } = await workspace.ok("lab_create_note", `{"title":"Free","extra":${json}}`);
  expect(JSON.stringify((await workspace.ok("lab_get_note", { note_id: note.id })).note.extra)).toBe(json);
});

test("text in an array column stays text", async () => {
  const tags = ["NULL", "", "a,b", '"', "\\", "{x}", " padded ", "é😀"];
  expect((await workspace.ok("lab_create_note", { title: "Tags", tags })).note.tags).toEqual(tags);
});

describe("a number keeps its value or is refused", () => {
  test.each([
    "9007199254740993",
    "9007199254740993.0",
    "9007199254740993e0",
    "900719925474099.3e1",
    "-9007199254740993",
    "0.10000000000000001",
    "1.00000000000000000000000001",
    "1e-400",
    "-1E-400",
    "4e-324",
    `0.${"0".repeat(400)}1`,
  ])("%s is refused", async (numeral) => {
    expect(await errorOf("lab_create_note", `{"title":"A","extra":{"n":${numeral}}}`)).toEqual({
      code: "INVALID_FIELD",
      message: "extra.n must be a number that a 64-bit float holds exactly, or else a string.",
    });
  });

  test.each([
    ["9007199254740992.000", 2 ** 53],
    ["1.50000000000000000000", 1.5],
    ["100000000000000000000000", 1e23],
    ["0.1", 0.1],
    ["5e-324", 5e-324],
    ["0e-400", 0],
    ["12E+002", 1200],
  ])("%s is kept", async (numeral, value) => {
    const { note } = await workspace.ok("lab_create_note", `{"title":"A","extra":${numeral}}`);
    expect((await workspace.ok("lab_get_note", { note_id: note.id })).note.extra).toBe(value);
  });

  test.each(["9007199254740990.7", "1.00000000000000000001", "1e-400"])(
    "%s is no integer",
    async (numeral) => {
      const invoice = `{"invoice_number":"1","customer_name":"A","currency":"EUR","total_cents":${numeral}}`;
      expect((await errorOf("finance_create_invoice", invoice)).message).toMatch(
        /^total_cents must be an integer/,
      );
      expect((await errorOf("lab_list_notes", `{"limit":${numeral}}`)).message).toMatch(
        /^limit must be an integer/,
      );
    },
  );
});
