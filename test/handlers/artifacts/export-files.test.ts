import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { describe, expect, test, vi } from "vitest";
import { Losses } from "../../../handlers/artifacts/export/losses.ts";
import { officeText, Workbook, withPdf } from "../../../handlers/formats/index.ts";
import { linesOf, Shaper } from "../../../handlers/typesetting/index.ts";
import { pluck } from "../support.ts";
import { DECK, DOCUMENT, FORMULAS, item, paragraph, rendered, SCRIPTS, WORKBOOK } from "./export-samples.ts";

const pagesOf = (bytes) =>
  withPdf(bytes, (pdf) => Array.from({ length: pdf.pageCount }, (_, n) => pdf.textOf(n + 1)));

async function textIn(format, bytes) {
  if (format === "pdf") return (await pagesOf(bytes)).join("\n");
  return format.endsWith("x") ? officeText(bytes) : String(bytes);
}

const EXPORTS = [
  ...["pdf", "docx", "markdown", "html"].map((format) => ["document", format, DOCUMENT]),
  ...["xlsx", "csv"].map((format) => ["workbook", format, WORKBOOK]),
  ...["pptx", "pdf"].map((format) => ["presentation", format, DECK]),
];

describe.each(EXPORTS)("a %s as %s", (_, format, payload) => {
  test("keeps every script and every word, in the same bytes on another day", async () => {
    const { bytes, missing } = await rendered(format, payload);
    const text = await textIn(format, bytes);
    expect(missing).toEqual([]);
    // PDFium gives the words of a right-to-left line in the order of the page, so lines are checked with poppler.
    const words = [
      ...Object.values(SCRIPTS).flatMap((line) => line.split(" ")),
      ...(JSON.stringify(payload).match(/[a-z]+\d+x/gi) ?? []),
    ];
    expect(words.filter((word) => !text.includes(word))).toEqual([]);

    vi.setSystemTime("2031-05-05");
    const later = await rendered(format, payload).finally(() => vi.useRealTimers());
    expect(later.bytes.equals(bytes)).toBe(true);
  });

  test("can be empty", async () => {
    const list = Object.keys(payload).at(-1);
    const { bytes } = await rendered(format, { title: "Nothing", [list]: [] });
    expect((await textIn(format, bytes)).trim()).toMatch(
      { xlsx: /^Sheet1$/, csv: /^$/ }[format] ?? /Nothing/,
    );
  });
});

describe("Office files", () => {
  const text = 'a\u0001\u001b\uffff<&"]]>{numbers-1}$&';
  const blocks = [
    paragraph(text),
    { type: "list", ordered: true, items: [item(text)] },
    { type: "code", text },
    { type: "table", columns: [], rows: [[]] },
  ];

  test.each([
    ["docx", { title: text, blocks }, 4],
    ["pptx", { title: text, slides: [{ title: text, subtitle: text, bullets: [text, ""], notes: text }] }, 4],
  ])("%s shows a placeholder for what XML cannot hold, and says so", async (format, payload, places) => {
    const { bytes, missing } = await rendered(format, payload);
    for (const part of Object.values(unzipSync(bytes))) new SaxesParser().write(strFromU8(part)).close();
    expect(missing).toEqual(["U+0001", "U+001B", "U+FFFF"]);
    expect(officeText(bytes).split('a\ufffd\ufffd\ufffd<&"]]>{numbers-1}$&')).toHaveLength(places + 1);
  });

  test("xlsx keeps each value and its type, and has no formula", async () => {
    const row = [
      ...FORMULAS,
      text,
      "\r\n",
      "_x0041_",
      "_x0041\u0001",
      "\ufffd",
      "__proto__",
      "constructor",
      "007",
      -5,
      1e21,
      0,
      false,
    ];
    const { bytes, missing } = await rendered("xlsx", { sheets: [{ name: 'A "b" & <c>', rows: [[], row] }] });
    const [sheet] = new Workbook(bytes).sheets;
    expect([sheet.name, missing]).toEqual(['A "b" & <c>', []]);
    const typed = { number: Number, boolean: (value) => value === "TRUE" };
    const cells = [...sheet.rows()].flatMap(({ cells }) => cells);
    expect(cells.map(({ kind, value }) => (typed[kind] ?? String)(value))).toEqual(row);
    expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f");
  });
});

describe("PDF", () => {
  test("reports what no font has, and still lets it be extracted", async () => {
    const { bytes, missing } = await rendered("pdf", { blocks: [paragraph("Total ሀ த due\u200b")] });
    expect(missing).toEqual(["U+0BA4", "U+1200"]);
    expect((await pagesOf(bytes))[0]).toContain("Total ሀ த due");
  });

  test("breaks pages where asked, and repeats a table's headings", async () => {
    const [table] = DOCUMENT.blocks.filter(({ type }) => type === "table");
    const [first, ...rest] = await pagesOf(
      (await rendered("pdf", { blocks: [paragraph("Before"), { type: "page_break" }, table] })).bytes,
    );
    expect(first).toBe("Before\n1");
    expect(rest.length).toBeGreaterThan(2);
    for (const page of rest) expect(page).toMatch(/^Item Remark Amount/);
  });
});

describe("typesetting", () => {
  const set = (text, width = 1000) =>
    linesOf(new Shaper(text, new Losses()), [{ text, style: {} }], 10, width);
  const glyphsOf = (text) => set(text)[0].pieces.flatMap(({ shaped }) => shaped.glyphs);

  test("orders mixed directions, and mirrors brackets", () => {
    expect(pluck(glyphsOf("אב (cd 12) גד."), "text").join("")).toBe(".דג (cd 12) בא");
    expect(pluck(glyphsOf("ab אב 12 גד!"), "text").join("")).toBe("ab דג 12 בא!");
  });

  test("joins Arabic letters", () => {
    expect(new Set(pluck([...glyphsOf("ععع"), ...glyphsOf("ع")], "id")).size).toBe(4);
  });

  test.each([...Object.entries(SCRIPTS), ["one word", "W".repeat(200)], ["an indent", `${" ".repeat(40)}x`]])(
    "wraps %s within the width, and loses nothing",
    (_, text) => {
      const lines = set(text.repeat(3), 35);
      expect(pluck(lines, "text").join("")).toBe(text.repeat(3));
      expect(Math.max(...pluck(lines, "width"))).toBeLessThanOrEqual(35.001);
    },
  );
});
