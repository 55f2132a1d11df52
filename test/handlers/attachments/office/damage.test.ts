import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inspection } from "../../../../handlers/attachments/office/inspect.ts";
import { replaceText } from "../../../../handlers/attachments/office/replace.ts";
import { officeText } from "../../../../handlers/formats/index.ts";
import {
  docx,
  formulaCell,
  inlineCell,
  paragraph,
  partsOf,
  pptx,
  shape,
  sharedCell,
  styledCell,
  wordPart,
  xlsx,
  zipFrom,
} from "../../../support/office.ts";

const table = { ref: "A1:B2", columns: '<tableColumn id="1" name="word"/><tableColumn id="2" name="b"/>' };
const rows = [
  [sharedCell(0), inlineCell("b")],
  [styledCell(46082, 1), formulaCell("Stock[word]&amp;A1", 1, 't="shared" si="0" ref="B2"')],
];
const FILES = {
  docx: docx(paragraph("wo", "<w:r><w:tab/></w:r>", "a wo", "rd"), [
    wordPart("header", "header1", "w:hdr", paragraph("word")),
  ]),
  xlsx: xlsx([{ rows, table }], { strings: ["word"], formats: [14] }),
  pptx: pptx([{ shapes: shape("wo", "rd", "<a:br/>"), notes: shape("word") }]),
};
const options = { seed: 6, numRuns: Number(process.env.TEST_RUNS ?? 40) };

/** The edited file's text, or undefined after a proper refusal. Any other error fails the test, as does output that cannot be read. */
function outcomeOf(bytes, format) {
  let output;
  try {
    inspection(bytes, "word");
    output = replaceText(bytes, format, { replacements: [{ find: "word", replace: "new\ntext" }] }).bytes;
  } catch (error) {
    if (error.name !== "ToolError") throw error;
    return undefined;
  }
  return officeText(output);
}

describe.each(Object.entries(FILES))("a damaged %s", (format, file) => {
  const intact = outcomeOf(file, format);

  test("that is cut short is refused", () => {
    expect(intact).toContain("new\ntext");
    fc.assert(
      fc.property(
        fc.nat(file.length - 1),
        (length) => outcomeOf(file.subarray(0, length), format) === undefined,
      ),
      options,
    );
  });

  test("with bytes changed is refused, or gives the intact file's result", () => {
    const flips = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(fc.noBias(flips), (changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at] = value;
      expect([undefined, intact]).toContain(outcomeOf(bytes, format));
    });
    fc.assert(property, options);
  });

  test("with tags or values changed is refused, or gives a file that can be read", () => {
    const parts = partsOf(file);
    const tokens = /<[^<>]*\/>|<([\w:]+)[^<>]*>[^<>]*<\/\1>|(?<= [\w:]+=")[^"]*|(?<=>)[^<>]+/g;
    const places = Object.entries(parts).flatMap(([name, xml]) =>
      [tokens, /(?<= (?!xmlns)[\w:]+=")[^"]*|(?<=>)[^<>]+/g].flatMap((pattern) =>
        [...xml.matchAll(pattern)].map((match) => [name, match.index, match[0]]),
      ),
    );
    const junk = fc.constantFrom(
      "",
      "$&$&",
      "-1",
      "1e999",
      "NaN",
      "__proto__",
      "../..",
      "%",
      "A1:XFD9999999",
      "<",
      "&x;",
      "<a>$&</a>",
      "[[",
      "'",
    );
    const property = fc.property(fc.noBias(fc.constantFrom(...places)), junk, ([name, at, old], text) => {
      const xml = parts[name].slice(0, at) + old.replace(old, text) + parts[name].slice(at + old.length);
      expect(outcomeOf(zipFrom({ ...parts, [name]: xml }), format) ?? "new\ntext").toContain("new\ntext");
    });
    fc.assert(property, options);
  });
});
