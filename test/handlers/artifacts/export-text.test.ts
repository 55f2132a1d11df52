import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { write as csv } from "../../../handlers/artifacts/export/csv.ts";
import { write as html } from "../../../handlers/artifacts/export/html.ts";
import { Losses } from "../../../handlers/artifacts/export/losses.ts";
import { write as markdown } from "../../../handlers/artifacts/export/markdown.ts";
import { FORMULAS, item, paragraph } from "./export-samples.ts";

const source = (...blocks) => ({ title: "", blocks, losses: new Losses() });
const reader = new MarkdownIt({ html: true });
const MARKS = { strong: "bold", em: "italic", u: "underline", s: "strike", code: "code", a: "link" };

/** Each character that a Markdown reader shows, with its marks. Anything else that it finds is listed too. */
function readBack(text) {
  const [open, shown] = [new Set(), []];
  const show = (text, ...more) => shown.push(...[...text].map((one) => [one, ...[...open, ...more].sort()]));
  for (const block of reader.parse(text, {}))
    for (const { type, tag, content, nesting } of block.children ?? []) {
      const [, slash, name = tag] = (type === "html_inline" && /^<(\/?)(\w+)>$/.exec(content)) || [];
      if (type === "text") show(content);
      else if (type === "code_inline") show(content, "code");
      else if (name === "br") show("\n");
      else if (MARKS[name]) open[slash || nesting < 0 ? "delete" : "add"](MARKS[name]);
      else shown.push([type, content]);
    }
  return shown;
}

describe("Markdown", () => {
  test("reads back as the same text and marks, in every block", () => {
    const unit = fc.constantFrom(
      ..."ab1  \n\t\u00a0*_`~[]()<>#-+=!|\\&;.:文",
      "&amp;",
      "<b>",
      "1. ",
      "---",
      "x ",
      " x",
      ". x",
    );
    const marks = fc.oneof(fc.constant([]), fc.subarray(Object.values(MARKS), { maxLength: 3 }));
    const inlines = fc.array(fc.record({ text: fc.string({ unit, minLength: 1, maxLength: 5 }), marks }), {
      minLength: 1,
      maxLength: 4,
    });
    const holders = [
      (inlines) => ({ type: "paragraph", inlines }),
      (inlines) => ({ type: "heading", level: 2, inlines }),
      (inlines) => ({ type: "quote", inlines }),
      (inlines) => ({ type: "list", items: [{ inlines }] }),
      (inlines) => ({ type: "table", columns: [""], rows: [[inlines]] }),
    ];
    const marksOf = (names) =>
      Object.fromEntries(names.map((name) => [name, name !== "link" || "https://example.com/a)|b"]));
    fc.assert(
      fc.property(inlines, fc.constantFrom(...holders), (inlines, hold) => {
        const written = markdown(
          source(hold(inlines.map(({ text, marks }) => ({ text, marks: marksOf(marks) })))),
        );
        const expected = inlines.flatMap(({ text, marks }) =>
          [...text].map((one) => [one, ...marks.toSorted()]),
        );
        expect(readBack(written), written).toEqual(expected);
      }),
      { seed: 5, numRuns: 2000, examples: [[[{ text: "a\t#", marks: [] }], holders[1]]] },
    );
  });

  test("keeps code inside its fence, and lists apart", () => {
    const list = { type: "list", ordered: true, items: [item("a", item(""), item("b"))] };
    const code = { type: "code", language: "js\n<script>", text: "```\n<b>" };
    const nested = "<ol><li>a<ol><li>\u00a0</li><li>b</li></ol></li></ol>";
    expect(reader.render(markdown(source(list, list, code))).replaceAll("\n", "")).toBe(
      `${nested}${nested}<pre><code>\`\`\`&lt;b&gt;</code></pre>`,
    );
  });

  test("leaves ordinary text readable, and shows the title once", () => {
    const inlines = [
      { text: "R & D pays " },
      { text: "net_total", marks: { bold: true } },
      { text: ", -5.5%." },
    ];
    const blocks = [
      { type: "heading", level: 1, inlines: [{ text: "Terms" }] },
      { type: "paragraph", inlines },
    ];
    expect(markdown({ ...source(...blocks), title: "Terms" })).toBe(
      "# Terms\n\nR & D pays **net_total**, -5.5%.\n",
    );
  });
});

test("HTML escapes text wherever it is", () => {
  const text = '</title><script x="1">&amp;';
  const blocks = [
    paragraph(text, { bold: true }),
    { type: "list", items: [item(text, item(text))] },
    { type: "table", columns: [text], rows: [[text]] },
    { type: "code", language: text, text },
  ];
  const page = html({ ...source(...blocks), title: text });
  expect(page).not.toContain("<script");
  expect(page.split("&lt;/title&gt;&lt;script x=&quot;1&quot;&gt;&amp;amp;")).toHaveLength(9);
});

test.each([
  ["javascript:alert(1)", undefined],
  [" jAva\nscript:alert(1)", undefined],
  ["data:text/html,x", undefined],
  ["file:///notes.txt", undefined],
  ["//example.com", undefined],
  [{ href: "https://example.com" }, undefined],
  ['mailto:a@example.com?subject="x" <y>', "mailto:a@example.com?subject=%22x%22%20%3Cy%3E"],
  ["HTTPS://example.com/ü(1)", "https://example.com/%C3%BC(1)"],
])("the link %j leads to %s", (link, target) => {
  const document = source(paragraph("here", { link }));
  for (const page of [html(document), reader.render(markdown(document))])
    expect(/href="([^"]*)"/.exec(page)?.[1]).toBe(target);
});

describe("CSV", () => {
  const lines = (...rows) =>
    csv({ sheets: [{ rows }] })
      .slice(1)
      .split("\r\n");

  test.each([...FORMULAS, "\r=1", "＝1"])("keeps %j as text", (text) => {
    expect(lines([text])[0].replaceAll('"', "")).toBe(`'${text}`);
  });

  test("leaves numbers alone, quotes separators, and evens the rows", () => {
    expect(lines([-5, 1.5, false, null], ['a "b"', "c;=1", "d,e"], [])).toEqual([
      "-5,1.5,FALSE,",
      '"a ""b""","c;=1","d,e",',
      ",,,",
      "",
    ]);
  });

  test("does not pad a sparse sheet into gigabytes", () => {
    expect(lines(Array(16_384).fill(1), ...Array(100_000).fill([]))[1]).toBe("");
  });
});
