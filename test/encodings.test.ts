// Every reader of a user's file, on the same bytes.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readText } from "../handlers/artifacts/extract/read-file.ts";
import { Part, unzipped, withContent } from "../handlers/formats/index.ts";
import { shapeOf } from "../handlers/imports/kinds/index.ts";
import { sourcesIn } from "../handlers/imports/read/open.ts";
import { reportOf, Tally } from "../handlers/imports/tally.ts";
import { decodeText } from "../runtime/text/decode.ts";
import { scratchFolder } from "./support/folders.ts";

const path = join(scratchFolder(), "file");

const WINDOWS_1252 = { "€": 0x80, Š: 0x8a, "’": 0x92, "“": 0x93, "”": 0x94, "–": 0x96, œ: 0x9c };
const western = (text) =>
  Buffer.from([...text].map((letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0)));
const utf8 = (text) => Buffer.from(text);
const utf16le = (text) => Buffer.from(text, "utf16le");
const utf16be = (text) => utf16le(text).swap16();
const utf32le = (text) => Buffer.from(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer);
const marked = (encode) => (text) => encode(`\ufeff${text}`);

const UNICODE = {
  "UTF-8": utf8,
  "UTF-8 with a mark": marked(utf8),
  "UTF-16LE": utf16le,
  "UTF-16BE": utf16be,
  "UTF-16LE with a mark": marked(utf16le),
  "UTF-16BE with a mark": marked(utf16be),
};

/** Each has so few letters outside ASCII that a statistical detector may take it for another language. */
const SHORT = "Café,£5,€5,¥500,O’Brien,“Tern”,A – B,Straße,Ålesund,Città,Niccolò,Côte,Škoda,œuvre,1\u00a0234"
  .split(",")
  .flatMap((cell) => [`Name\n${cell}`, `Name,Amount\r\n${cell},12.50\r\nQuay Ltd,3\r\n`]);
const OTHER_SCRIPTS = ["名前,金額\n山田商事,12\n", "Имя,Сумма\nИванов,12\n", "Name\nTern 🚢\n"];
const LONG_ASCII = `Name\n${"Tern Ltd\n".repeat(30_000)}`;
const lines = (text) => text.trim().split(/\r?\n/);

async function searched(bytes) {
  writeFileSync(path, bytes);
  const reading = await readText({ path, filename: "a.txt", content_type: "text/plain", isSubtitles: false });
  return reading.status === "unsupported" ? undefined : lines(reading.text);
}

const RECORDS = { kind: "records" };

async function imported(bytes) {
  writeFileSync(path, bytes);
  const tally = new Tally();
  const [source] = await sourcesIn(path, RECORDS, shapeOf(RECORDS), tally);
  const rows = [];
  for await (const batch of source.lines()) rows.push(...batch.map(({ cells }) => cells.join()));
  return { rows, warnings: reportOf(tally.findings).warnings };
}

const partOf = (bytes) => new Part(withContent({ name: "word/document.xml" }, bytes));

describe.each(Object.entries(UNICODE))("%s", (_, encode) => {
  test("is read by the catalog and the command line", () => {
    for (const text of [...SHORT, `# ${OTHER_SCRIPTS}`, ""]) expect(decodeText(encode(text))).toBe(text);
  });

  test("is searched and imported", async () => {
    for (const text of [...SHORT, ...OTHER_SCRIPTS]) {
      expect(await searched(encode(text))).toEqual(lines(text));
      expect(await imported(encode(text))).toEqual({ rows: lines(text), warnings: [] });
    }
  });

  test.each(['<?xml version="1.0"?>', ""])("is kept by an Office part that starts with '%s'", (start) => {
    const xml = (word) => `${start}<t>${"一山".repeat(20_000)}${word}</t>`;
    const part = partOf(encode(xml("Café")));
    expect(part.root().writtenName).toBe("t");
    const written = unzipped(part.rewritten(part.source.replace("Café", "Zoë")));
    expect(written.equals(encode(xml("Zoë")))).toBe(true);
  });
});

describe("Windows-1252", () => {
  test("is searched, and imported with a warning", async () => {
    for (const text of SHORT) {
      expect(await searched(western(text))).toEqual(lines(text));
      expect(await imported(western(text))).toEqual({
        rows: lines(text),
        warnings: [expect.stringContaining("read as Windows-1252")],
      });
    }
  });

  test("is refused where the format demands Unicode, whatever it declares", () => {
    for (const text of SHORT) expect(decodeText(western(text))).toBeUndefined();
    const part = partOf(western('<?xml version="1.0" encoding="windows-1252"?><t>Café</t>'));
    expect(() => part.root()).toThrow(/not valid UTF-8/);
  });
});

test.each([
  ["UTF-8", utf8],
  ["Windows-1252", western],
])("%s is told by an accent on the last line of a long file", async (_, encode) => {
  const bytes = encode(`${LONG_ASCII}Café`);
  expect([(await searched(bytes)).at(-1), (await imported(bytes)).rows.at(-1)]).toEqual(["Café", "Café"]);
});

test("a letter that lies across two chunks is read whole", async () => {
  const { rows, warnings } = await imported(utf8(`${LONG_ASCII.slice(0, 2 ** 16 - 1)}é`));
  expect([rows.at(-1).at(-1), warnings]).toEqual(["é", []]);
});

test("Windows-1252 is told by an accent in the last byte of a chunk", async () => {
  const { rows } = await imported(western(`${LONG_ASCII.slice(0, 2 ** 16 - 1)}és`));
  expect(rows.at(-1)).toMatch(/és$/);
});

test("another code page is imported with a warning that names the cause", async () => {
  const { warnings } = await imported(Buffer.from("Name\n\xe4\xee\xec", "latin1"));
  expect(warnings).toEqual([expect.stringMatching(/not UTF-8.*Check its accented letters/)]);
});

test.each([
  "Conceição\nAções",
  "Päällystö Oy\nHyvää yötä",
  "Þýðingar ehf\nJón Jónsson",
  "Tööõigus OÜ",
  "M³Bau GmbH\nMüller AG",
  "«\u00a0Été\u00a0»\n€€€€\n12\u00a0m³",
])("an import takes %j for Windows-1252, for all its accents", async (names) => {
  expect((await imported(western(`Name\n${names}`))).rows).toEqual(lines(`Name\n${names}`));
});

describe("markup", () => {
  test.each([
    ['<meta charset="windows-1251">\xe4\xee\xec', "дом"],
    ['<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-2">\xa3\xf3d\xbc', "Łódź"],
    [`<!-- ${"licence ".repeat(500)} --><meta charset=koi8-r>\xc4\xcf\xcd`, "дом"],
    ['<?xml version="1.0" encoding="Shift_JIS"?><a>\x93\xfa\x96\x7b</a>', "日本"],
    ['\n<?xml version="1.0" encoding="windows-1251"?><a>\xe4\xee\xec</a>', "дом"],
    ['<meta charset="utf-8">Caf\xe9', "Café"],
    ['<meta charset="utf-16">Caf\xe9', "Café"],
    ['<meta charset="iso-8859-1">Caf\xc3\xa9', "Café"],
    ['<meta charset="no-such">Caf\xe9', "Café"],
    ['<meta charset="iso-2022-kr">Caf\xe9', "Café"],
  ])("is searched in the encoding that it declares, unless its bytes disagree: %#", async (bytes, word) => {
    expect((await searched(Buffer.from(bytes, "latin1"))).join()).toContain(word);
  });

  test("in a cell says nothing of a table's encoding", async () => {
    expect((await imported(western("Name,Notes\nCafé,<meta charset=koi8-r>"))).rows[1]).toMatch(/^Café,/);
  });
});

describe("damage", () => {
  const DAMAGED = {
    "a stray byte": [Buffer.concat([utf8("Name\nÄÖÜ\n"), western("Café\n")]), "Name\nÄÖÜ\nCaf\ufffd"],
    "a cut in the last letter": [utf8("Name\nÄÖÜ\nCafé").subarray(0, -1), "Name\nÄÖÜ\nCaf\ufffd"],
    "a stray byte after a mark": [
      Buffer.concat([utf8("\ufeff"), western("Name\nCafé\n")]),
      "Name\nCaf\ufffd",
    ],
    "a letter that an earlier program lost": [utf8("Name\nZoë\nCaf\ufffd"), "Name\nZoë\nCaf\ufffd"],
  };

  test.each(Object.entries(DAMAGED))("such as %s spoils one letter only", async (_, [bytes, text]) => {
    expect(await searched(bytes)).toEqual(lines(text));
    expect(await imported(bytes)).toEqual({
      rows: lines(text),
      warnings: [expect.stringContaining("1 damaged character")],
    });
  });

  test("such as a stray NUL does not make a file UTF-16", async () => {
    const bytes = utf8("Name\0\nCafé\n");
    expect([(await searched(bytes))[1], (await imported(bytes)).rows[1]]).toEqual(["Café", "Café"]);
  });

  test.each([
    ["a stray byte", Buffer.concat([utf8("<t>ÄÖÜ"), western("é</t>")])],
    ["a cut in the last letter", utf8("<t/>é").subarray(0, -1)],
    ["half a UTF-16 unit", marked(utf16le)("<t/> ").subarray(0, -1)],
    ["half a surrogate pair", marked(utf16le)("<t>\ud83d</t>")],
  ])("such as %s is refused where the format demands Unicode", (_, bytes) => {
    expect(decodeText(bytes)).toBeUndefined();
    expect(() => partOf(bytes).source).toThrow(/not valid UTF-(8|16LE)/);
  });

  test("such as UTF-16 appended to UTF-8 is refused by the catalog and the command line", () => {
    expect(decodeText(Buffer.concat([utf8("a: 12\n"), utf16le("name: Tern\r\n")]))).toBeUndefined();
  });
});

test.each([
  ["UTF-32", utf32le(SHORT[1])],
  ["UTF-32 with a mark", marked(utf32le)(SHORT[1])],
  ["big-endian UTF-32 with a mark", marked(utf32le)(SHORT[1]).swap32()],
  ["binary data", Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * 167) % 256))],
  ["a run of zeros", Buffer.alloc(100)],
])("%s is refused by every reader", async (_, bytes) => {
  expect([decodeText(bytes), await searched(bytes)]).toEqual([undefined, undefined]);
  await expect(imported(bytes)).rejects.toThrow(/no table/);
  expect(partOf(bytes).isXml).toBe(false);
});
