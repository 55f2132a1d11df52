import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeBlocks } from "../../../handlers/artifacts/markdown/merge.ts";
import { fromMarkdown, toMarkdown } from "../../../handlers/artifacts/markdown/tasks.ts";

const RUNS = { seed: 19, numRuns: 150 };
const PIECES = [
  ..."ab1 *_`~[]()<>&#|\\!-+=.:\n\r\t\x07\u00a0\u2028é語😀",
  "word ",
  "1. ",
  "```",
  "<br>",
  "<b>",
  "&amp;",
  "\r\n",
  "---",
  "[Page break]",
  "[Kept 1: x]",
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(""));
const some = (of, maxLength = 3) => fc.array(of, { maxLength });
const record = (members, ...requiredKeys) => fc.record(members, { requiredKeys, noNullPrototype: true });
const marks = record({
  bold: fc.boolean(),
  italic: fc.constantFrom(true, "yes"),
  underline: fc.constant(true),
  strike: fc.constant(true),
  code: fc.constant(true),
  link: fc.constantFrom("https://example.com", "https://example.com/a_(b) c", "tel:123"),
  colour: fc.constantFrom("red", { rgb: [0, 0, 1] }),
});
const inlines = some(record({ text, marks }, "text"));
const item = (depth) =>
  record({ inlines, ...(depth > 0 && { children: some(item(depth - 1), 2) }) }, "inlines");
const cell = fc.oneof(text, fc.integer(), inlines, record({ inlines }, "inlines"));
const typed = (type, members = {}, ...optional) =>
  record(
    { type: fc.constant(type), ...members },
    "type",
    ...Object.keys(members).filter((name) => !optional.includes(name)),
  );
const anyBlock = fc.oneof(
  typed("heading", { level: fc.integer({ min: 1, max: 6 }), inlines }),
  typed("paragraph", { inlines }),
  typed("quote", { inlines }),
  typed("list", { ordered: fc.boolean(), items: some(item(2)) }, "ordered"),
  some(cell).chain((columns) =>
    typed("table", { columns: fc.constant(columns), rows: some(some(cell, columns.length)) }),
  ),
  typed("code", { text, language: fc.option(text) }, "language"),
  typed("divider"),
  typed("page_break"),
);
const withIds = (blocks) => blocks.map((block, index) => ({ id: `b${index}`, ...block }));
const anyDocument = some(anyBlock, 6).map(withIds);

const paragraph = (id, ...inlines) => ({
  id,
  type: "paragraph",
  inlines: inlines.map((one) => (one.text === undefined ? { text: one } : one)),
});
const read = (text) => fromMarkdown({ text });
/** Edits the document's Markdown, and sends it as a browser would. */
const edited = (blocks, edit) =>
  fromMarkdown({ text: edit(toMarkdown(blocks)).replace(/\r\n?|\n/g, "\r\n"), base: blocks }).blocks;

describe("any document", () => {
  test("is the same after a save without changes", () => {
    fc.assert(
      fc.property(anyDocument, (blocks) => void expect(edited(blocks, (same) => same)).toEqual(blocks)),
      RUNS,
    );
  });

  test("changes only in the word that was edited, whatever its block and its marks", () => {
    const around = fc
      .tuple(inlines, marks, inlines)
      .map(([before, marks, after]) => [...before, { text: "QQQ", marks }, ...after]);
    const target = fc
      .tuple(around, item(1), cell)
      .chain(([inlines, other, cell]) =>
        fc.constantFrom(
          { type: "heading", level: 2, inlines },
          { type: "paragraph", inlines },
          { type: "quote", inlines },
          { type: "list", items: [other, { inlines, children: [other] }] },
          { type: "table", columns: [cell, "B"], rows: [[cell], [cell, { inlines }]] },
        ),
      );
    // Neighbours with the same marks may be joined, so texts are compared character by character.
    const spelt = (blocks) =>
      JSON.parse(JSON.stringify(blocks), (name, value) =>
        name === "inlines"
          ? value.flatMap((one) => (one.text ? [...one.text].map((text) => ({ ...one, text })) : one))
          : value,
      );
    fc.assert(
      fc.property(some(anyBlock), target, some(anyBlock), (before, block, after) => {
        const blocks = withIds([...before, block, ...after]);
        fc.pre(!toMarkdown([block]).startsWith("[Kept"));
        const saved = edited(blocks, (markdown) => markdown.replace("QQQ", "QZZQ"));
        expect(spelt(saved)).toEqual(spelt(JSON.parse(JSON.stringify(blocks).replace("QQQ", "QZZQ"))));
        expect(saved.toSpliced(before.length, 1)).toEqual(blocks.toSpliced(before.length, 1));
      }),
      RUNS,
    );
  });

  test("keeps every block whole when one is moved to the end or deleted", () => {
    fc.assert(
      fc.property(anyBlock, anyDocument, (block, rest) => {
        const [first, wall] = [{ ...block, id: "first" }, paragraph("wall", "WALL")];
        fc.pre(
          !toMarkdown(rest).includes(toMarkdown([first])) &&
            (block.type !== "list" || rest.at(-1)?.type !== "list"),
        );
        const rearranged = (order) =>
          edited([first, wall, ...rest], (markdown) => order(...markdown.split(/(?=WALL)/)));
        expect(rearranged((head, tail) => `${tail}\n\n${head}`)).toEqual([wall, ...rest, first]);
        expect(rearranged((_, tail) => tail)).toEqual([wall, ...rest]);
      }),
      RUNS,
    );
  });
});

describe("what Markdown does not show", () => {
  const red = (text, more) => ({ text, marks: { colour: "red", ...more } });
  const terms = [
    paragraph(
      "a",
      "Invoices are due in ",
      red("30 days"),
      ". Late ones cost ",
      red("five percent"),
      " more.",
    ),
    paragraph("b", "Thanks."),
  ];

  test("stays with its words when they are rewritten, made bold, or moved and made a heading", () => {
    expect(edited(terms, (text) => text.replace("30 days", "**two weeks**"))[0].inlines[1]).toEqual(
      red("two weeks", { bold: true }),
    );
    const [thanks, moved] = edited(terms, (text) => `Thanks.\n\n# ${text.split("\n")[0]}`);
    expect([thanks, moved]).toEqual([terms[1], { ...terms[0], type: "heading", level: 1 }]);
  });

  test("follows a paragraph that is split, and two that are joined", () => {
    const split = edited(terms, (text) => text.replace(". Late", ".\n\nLate"));
    expect(split.map(({ inlines }) => inlines[1])).toEqual([red("30 days"), red("five percent"), undefined]);
    const inPlaceOfLast = edited(terms, (text) => text.replace(". Late", ".\n\nLate").replace("Thanks.", ""));
    expect(inPlaceOfLast[1].inlines[1]).toEqual(red("five percent"));
    const [joined] = edited(split, (text) => text.replace("\n\nLate", " Late"));
    expect(joined.inlines.filter(({ marks }) => marks?.colour)).toEqual([
      red("30 days"),
      red("five percent"),
    ]);
  });

  test("keeps a table's numbers as numbers and its codes as text, and a code block's language and line ends", () => {
    const table = {
      id: "t",
      type: "table",
      columns: ["Code", "Rate"],
      rows: [
        ["10", 640],
        ["11", 500],
      ],
    };
    const code = { id: "c", type: "code", language: "Visual Basic", text: "a\r\nb" };
    expect(
      edited([table, code], (text) =>
        text
          .replace("| 10 | 640 |", "| 12 | 680 |")
          .replace("500 |", "500 |\n| 13 | 70 |")
          .replace("\nb\n", "\nc\n"),
      ),
    ).toEqual([
      {
        ...table,
        rows: [
          ["12", 680],
          ["11", 500],
          ["13", 70],
        ],
      },
      { ...code, text: "a\r\nc" },
    ]);
  });

  test("has a line that stands for a whole block, which can be copied", () => {
    const blocks = [paragraph("gap"), paragraph("p", "Text")];
    expect(toMarkdown(blocks)).toBe("[Kept 1: empty paragraph]\n\nText");
    expect(edited(blocks, (text) => `${text}\n[Kept 1: empty paragraph]`)).toEqual([
      ...blocks,
      paragraph(expect.stringMatching(/^\w{12}$/)),
    ]);
  });
});

describe("typed Markdown", () => {
  test("reads back as it was typed", () => {
    const typed =
      "# Offer\n\nAnn & Co <ann@example\nRua 5, 2 * 3 [draft]\n\n- **Total:** 5\n  - [site](https://example.com/a)\n\n> One\n> two\n\n[Page break]\n\n| A | B |\n| --- | --- |\n| 1 | *x* |\n\n```js\na < b\n```";
    const { blocks, notes } = read(typed);
    expect(blocks.map(({ type }) => type)).toEqual([
      "heading",
      "paragraph",
      "list",
      "quote",
      "page_break",
      "table",
      "code",
    ]);
    expect([toMarkdown(blocks), notes]).toEqual([typed, []]);
  });

  test.each([
    "<script>alert(1)</script>",
    "[x](javascript:alert(1))",
    "[1]: https://example.com",
    "a <b> c",
    "<!-- note -->",
  ])("keeps %s as text", (text) => {
    expect(read(text).blocks).toMatchObject([{ inlines: [{ text, marks: {} }] }]);
  });

  test.each([
    ["a\n\n| A |\n| - |\n| 1 | 2 |", "Line 5: this row has more cells"],
    ["2027. A good year", "Line 1: a numbered list starts at 1"],
    ["- a\n\n  ```\n  b\n  ```", "Line 3: a list can hold only text"],
    ["> # a", "Line 1: a quote can hold only text"],
    ["[Kept 4: table]", "Line 1: this stands for no part"],
    [`${">".repeat(200)} a`, "Line 1: this is nested too deeply"],
  ])("refuses %j rather than lose part of it", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("takes a no-break space after a mark for a space, except in code", () => {
    const { blocks } = read("#\u00a0Offer\n\n-\u00a05\u00a0€\n\n```\n#\u00a0x\n```");
    expect(toMarkdown(blocks)).toBe("# Offer\n\n- 5\u00a0€\n\n```\n#\u00a0x\n```");
  });

  test("leaves a cell's colour in its row when a row is added and the cell is changed", () => {
    const total = (text) => ["Total", [{ text, marks: { colour: "blue" } }]];
    const table = { id: "t", type: "table", columns: ["Item", "Price"], rows: [["Tax", 12], total("652.5")] };
    const [{ rows }] = edited([table], (text) =>
      text.replace("| Tax", "| Post | 5 |\n| Tax").replace("652.5", "657.5"),
    );
    expect(rows).toEqual([["Post", 5], ["Tax", 12], total("657.5")]);
  });

  test("keeps both addresses of a picture that is a link", () => {
    const { blocks } = read("[![Shop](https://example.com/s.png)](https://example.com/shop)");
    expect(toMarkdown(blocks)).toMatch(
      /\[Shop ?\]\(https:\/\/example.com\/shop\).*picture.*example.com\/s.png/,
    );
  });

  test("says what it keeps in another form, and renumbers a list whose first item went", () => {
    expect(read("![Logo](https://example.com/l.png)\n\n1. a\n   - b").notes).toEqual([
      "A picture is kept as a link.",
      "A list inside another has that one's bullets or numbers.",
    ]);
    expect(toMarkdown(edited(read("1. a\n2. b").blocks, (text) => text.slice(5)))).toBe("1. b");
  });
});

describe("two edits of one version", () => {
  const document = (words) => words.split(" ").map((word) => paragraph(word[0], word));
  test.each([
    ["a1 b c d", "a b c2", "a1 b c2 d", 0],
    ["c a b", "a b2 x c", "c a b2 x", 0],
    ["a x b c", "b c", "x b c", 0],
    ["a b1 c", "a b1 c", "a b1 c", 0],
    ["a b1 c", "a b2 c", "a b2 b1 c", 1],
    ["a b1 c", "a c", "a b1 c", 1],
    ["a c", "a b2 c", "a b2 c", 1],
  ])("%s and %s give %s", (mine, theirs, merged, count) => {
    const { blocks, clashes } = mergeBlocks(document("a b c"), document(mine), document(theirs), "both");
    expect([blocks.map(({ inlines }) => inlines[0].text).join(" "), clashes.length]).toEqual([merged, count]);
    expect(new Set(blocks.map(({ id }) => id)).size).toBe(blocks.length);
  });
});
