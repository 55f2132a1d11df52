import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inputFrom, readWords } from "../../../../runtime/cli/callers/flags.ts";
import { findTool, toolsIn } from "../../../../runtime/cli/callers/remote-tools.ts";
import { toolHelp } from "../../../../runtime/cli/callers/tool-help.ts";
import { scratchFolder, writeFiles } from "../../../support/folders.ts";
import { apiTools, catalog } from "../../../support/projects.ts";

const tools = toolsIn(catalog.openApi());
const text = { type: "string" };
const tool = {
  name: "try_it",
  required: [],
  types: { Kind: { type: "string", enum: ["pdf", "image"] } },
  fields: {
    invoice_number: text,
    clientId: text,
    amount: { type: "integer" },
    ratio: { type: "number" },
    flatten: { type: "boolean" },
    folder: { type: ["string", "null"] },
    due: { type: ["integer", "null"] },
    tags: { type: "array", items: text },
    pages: { type: "array", items: { type: "integer" } },
    kinds: { type: "array", items: { $ref: "#/Kind" } },
    edits: { type: "array", items: { type: "object" } },
    details: { type: "object" },
    occurrence: { anyOf: [{ type: "integer" }, { const: "all" }] },
    seq: { type: ["string", "integer"] },
    value: { anyOf: [text, { type: "boolean" }, { type: "array", items: text }] },
    extra: {},
  },
};
const inputOf = async (words, from = tool) => inputFrom(readWords(words), from);
const file = (content) => `@${join(writeFiles(scratchFolder(), { "in.json": content }), "in.json")}`;
const wrongUsage = (words) => ({ exitCode: 2, message: expect.stringContaining(words) });

test.each([
  ["--invoice_number 007", { invoice_number: "007" }],
  ["--invoice-number=a=b", { invoice_number: "a=b" }],
  ["--invoice-number=", { invoice_number: "" }],
  ["--invoice-number=--json", { invoice_number: "--json" }],
  ["--invoice-number null --client-id true", { invoice_number: "null", clientId: "true" }],
  ["--clientId @ann --invoice_number {a}", { clientId: "@ann", invoice_number: "{a}" }],
  ["--amount -5 --ratio -.5e1", { amount: -5, ratio: -5 }],
  ["--amount 9007199254740991", { amount: Number.MAX_SAFE_INTEGER }],
  ["--flatten --amount 1", { flatten: true, amount: 1 }],
  ["--flatten false", { flatten: false }],
  ["--no-flatten", { flatten: false }],
  ["--folder null --due null", { folder: null, due: null }],
  ["--tags 007 --tags a,b", { tags: ["007", "a,b"] }],
  ['--tags ["a","b"] --pages []', { tags: ["a", "b"], pages: [] }],
  ["--pages 1 --pages -2 --kinds pdf,image", { pages: [1, -2], kinds: ["pdf", "image"] }],
  [
    '--edits {"a":1} --edits {"b":2} --details {"c":null}',
    { edits: [{ a: 1 }, { b: 2 }], details: { c: null } },
  ],
  ["--occurrence 2 --seq 12", { occurrence: 2, seq: 12 }],
  ["--occurrence all --seq 007", { occurrence: "all", seq: "007" }],
  ["--seq 9007199254740993", { seq: "9007199254740993" }],
  ["--value true --extra 1.5", { value: true, extra: 1.5 }],
  ["--value yes --extra 007", { value: "yes", extra: "007" }],
  ['--value a --value b --extra "1"', { value: ["a", "b"], extra: "1" }],
  ['--amount 2 --input {"amount":1,"folder":"null"}', { amount: 2, folder: "null" }],
])("%s", async (line, expected) => {
  expect(await inputOf(line.split(" "))).toEqual(expected);
});

test.each([
  ["--amount 9007199254740993", "--amount is a number too large"],
  ["--ratio 1e-400", "--ratio is a number too large or too precise"],
  ["--ratio 9007199254740993.0", "--ratio is a number too large or too precise"],
  ["--ratio 1e999", "--ratio is a number too large"],
  ["--extra 9007199254740993", "--extra is a number too large"],
  ['--input {"details":{"ids":[1,9007199254740993]}}', "details.ids[1] is a number too large"],
  ["--amount 1.5", '--amount takes an integer, not "1.5"'],
  ["--amount 1,200", "takes an integer"],
  ["--amount 0x10", "takes an integer"],
  ["--amount=", "takes an integer"],
  ["--amount null", "takes an integer"],
  ["--flatten no", "takes true or false"],
  ["--details plain", "takes an object, written as JSON"],
  ["--details {a:1}", "--details is not valid JSON"],
  ["--amount 1 --amount 2", "given 2 times"],
  ["--clientId --json", "--clientId needs a value"],
  ["--amuont 1", "Did you mean --amount?"],
  ["--jsno", "Did you mean --json?"],
  ["--constructor 1", "has no flag --constructor"],
  ["--no-amount", "has no flag --no-amount"],
  ["try_it --clientId two words", 'Unexpected "words"'],
  ["--input []", "must be a JSON object"],
  ["--input data.json", "write @data.json"],
  ["--input {} --input {}", "given twice"],
  ["--input @no-such-file.json", "there is no such file"],
])("%s is wrong usage", async (line, words) => {
  await expect(inputOf(line.split(" "))).rejects.toMatchObject(wrongUsage(words));
});

test("missing fields are named together", async () => {
  const missing = inputOf([], findTool(tools, "lab_tag_note"));
  await expect(missing).rejects.toMatchObject(wrongUsage("needs --note_id and --tag"));
});

test("a field named like one of the command's own flags is reached with a prefix", async () => {
  const fields = { input: { type: "object" }, json: text, all: { type: "boolean" }, help: text };
  const clashing = { ...findTool(tools, "whoami"), fields };
  const words = '--field.input {"a":1} --field.json x --field.all --field.help y --json'.split(" ");
  expect(await inputOf(words, clashing)).toEqual({ input: { a: 1 }, json: "x", all: true, help: "y" });
  expect(readWords(words)).toEqual({ json: true, fields: expect.any(Array) });
  expect(toolHelp(clashing)).toContain("--field.input");
  await expect(inputOf(["--input", '{"a":1}'], clashing)).rejects.toMatchObject(
    wrongUsage("use --field.input"),
  );
});

describe("a file", () => {
  const json = '{\r\n  "clientId": "Zoë 😀"\r\n}\r\n';
  test.each([
    ["CRLF", json],
    ["UTF-8 with a mark", `\ufeff${json}`],
    ["UTF-16LE", Buffer.from(`\ufeff${json}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${json}`, "utf16le").swap16()],
  ])("in %s is read", async (_, content) => {
    const value = { clientId: "Zoë 😀" };
    expect(await inputOf(["--input", file(content)])).toEqual(value);
    expect(await inputOf(["--details", file(content)])).toEqual({ details: value });
  });

  test.each([
    [Buffer.from(json, "latin1"), "Save it as UTF-8"],
    ["\n", "is empty"],
    ['{\n  "amount": 1,\n}', "line 3"],
  ])("that cannot be read says why (%#)", async (content, words) => {
    await expect(inputOf(["--input", file(content)])).rejects.toMatchObject(wrongUsage(words));
  });
});

describe("the tools of a contract", () => {
  test("are those behind the API door", () => {
    expect(tools.map(({ name }) => name).sort()).toEqual(apiTools.map(({ name }) => name).sort());
  });

  test("are found by a near name", () => {
    expect(findTool(tools, "lab-get-note").name).toBe("lab_get_note");
    for (const typed of ["lab_lsit_notes", "list_notes"])
      expect(() => findTool(tools, typed)).toThrow("Did you mean lab_list_notes?");
    expect(() => findTool(tools, "constructor")).toThrow("`svc tools` lists them");
  });

  test("say in their help how much of a write can be undone", () => {
    expect(toolHelp(findTool(tools, "van_create"))).toContain("Undo:    full (all that a call did");
    expect(toolHelp(findTool(tools, "van_get"))).not.toContain("Undo:");
  });

  test.skipIf(process.platform === "win32")(
    "show examples that a shell turns back into their input",
    async () => {
      const awkward = [
        { title: "it's $HOME" },
        { title: "--x" },
        { title: "two\nlines" },
        { title: "a", extra: "1" },
      ];
      const notes = { ...findTool(tools, "lab_create_note"), examples: awkward.map((input) => ({ input })) };
      const shown = [];
      for (const one of [...tools, notes]) {
        const lines =
          toolHelp(one)
            .split("\nExamples:\n")[1]
            ?.match(/^ {2}svc call .*/gm) ?? [];
        expect(lines).toHaveLength(one.examples.length);
        shown.push(...lines.map((line, index) => ({ line, one, input: one.examples[index].input })));
      }
      // One shell reads them all. An example's words each end in a NUL, and the example in the byte 1.
      const script = [
        `svc() { shift; for word; do printf '%s\\0' "$word"; done; printf '\\1'; }`,
        ...shown.map(({ line }) => line),
      ];
      const printed = String(execFileSync("sh", { input: script.join("\n") })).split("\x01");
      for (const [index, { line, one, input }] of shown.entries())
        expect(await inputOf(printed[index].split("\0").slice(0, -1), one), line).toEqual(input);
    },
  );
});
