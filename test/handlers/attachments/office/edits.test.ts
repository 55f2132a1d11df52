import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editsOf } from "../../../../handlers/attachments/office/edits.ts";
import { inspection } from "../../../../handlers/attachments/office/inspect.ts";
import { Matcher } from "../../../../handlers/attachments/office/matcher.ts";
import { splitOverRuns } from "../../../../handlers/attachments/office/runs.ts";
import {
  docx,
  formulaCell,
  inlineCell,
  paragraph,
  pptx,
  run,
  shape,
  sharedCell,
  slideRun,
  xlsx,
} from "../../../support/office.ts";
import { refusal } from "../../../support/refusal.ts";
import { after, before, edited } from "./edited.ts";

const lines = (...texts) => docx(texts.map((text) => paragraph(text)).join(""));

describe("occurrence", () => {
  test("is all for a replacement and the first for an insertion, unless given", () => {
    const result = edited(lines("a b a", "b a b"), ["a", "A"], after("b", "!"));
    expect(result).toMatchObject({
      text: "A b! A\nb A b",
      replacements: [{ matches: 3, changed: 3 }],
      insertions: [{ matches: 3, changed: 1 }],
    });
    expect(edited(lines("a b a", "b a b"), ["a", "A", 3], before("b", "!", "all")).text).toBe(
      "a !b a\n!b A !b",
    );
  });

  test("counts in the original, whatever other edits do", () => {
    expect(edited(lines("x x x"), ["x", "1", 1], ["x", "2", 2], ["x", "rest"]).text).toBe("1 2 rest");
  });

  test("past the last match says how many there are", () => {
    expect(() => edited(lines("aaaaa"), ["aa", "b", 3])).toThrow(
      refusal(/occurs 2 times, so there is no occurrence 3/, "TEXT_NOT_FOUND"),
    );
  });
});

describe("several edits", () => {
  test("never see each other's output", () => {
    expect(edited(lines("buyer pays seller"), ["buyer", "seller"], ["seller", "buyer"]).text).toBe(
      "seller pays buyer",
    );
    expect(() => edited(lines("a"), ["a", "b"], ["b", "c"])).toThrow(
      refusal(/replacements\[1\]\.find "b" was not found/, "TEXT_NOT_FOUND"),
    );
  });

  test("that overlap go to the one listed first, and one left with nothing is refused", () => {
    expect(edited(lines("Acme Ltd and Acme"), ["Acme Ltd", "X"], ["Acme", "Y"])).toMatchObject({
      text: "X and Y",
      replacements: [
        { matches: 1, changed: 1 },
        { matches: 2, changed: 1 },
      ],
    });
    expect(() => edited(lines("Acme Ltd"), ["Acme", "Y"], ["Acme Ltd", "X"])).toThrow(
      refusal(/replacements\[1\] matches only text that replacements\[0\] replaces/, "INVALID_FIELD"),
    );
  });

  test("may insert beside replaced text, but not inside it", () => {
    expect(
      edited(lines("ab"), ["a", "A"], ["b", "B"], before("b", "("), after("a", ")"), after("a", "]")).text,
    ).toBe("A)](B");
    expect(() => edited(lines("ab"), ["ab", "X"], after("a", "!"))).toThrow(
      refusal(/insertions\[0\] would insert into/, "INVALID_FIELD"),
    );
  });
});

test.each([
  [[], /at least one edit/],
  [[["", "x"]], /replacements\[0\]\.find is empty/],
  [[["a", "bell\u0007"]], /replacements\[0\]\.replace has the character U\+0007/],
  [[after("a", "\uffff")], /insertions\[0\]\.text has the character U\+FFFF/],
])("refuses the edits %j", (edits, message) => {
  expect(() => edited(lines("a"), ...edits)).toThrow(refusal(message, "INVALID_FIELD"));
});

test("edits that would write without bound are refused", () => {
  expect(() => edited(lines("a".repeat(1000)), ["a", "b".repeat(100_000)])).toThrow(
    refusal(/would write more/, "PAYLOAD_TOO_LARGE"),
  );
});

test("a miss shows the look-alike that the file has", () => {
  expect(() => edited(lines("The Buyer’s\u00a0name"), ["buyer's name", "x"])).toThrow(
    'the file has "Buyer’s\\u00a0name"',
  );
});

describe("the run splitter", () => {
  const word = (minLength) => fc.string({ unit: fc.constantFrom("a", "b", " "), minLength, maxLength: 3 });
  const action = fc.constantFrom("replace", "before", "after");
  const requestFor = (kind, sought, text) =>
    kind === "replace"
      ? { replacements: [{ find: sought, replace: text }] }
      : { insertions: [{ anchor: sought, text, position: kind, occurrence: "all" }] };

  test("leaves every kept character in its run, and puts new ones in the run at their end of the match", () => {
    const property = fc.property(
      fc.array(word(0), { maxLength: 8 }),
      word(1),
      word(0),
      action,
      (texts, sought, text, kind) => {
        const tagged = (characters, index) => [...characters].map((character) => `${character}${index}`);
        const old = texts.flatMap(tagged);
        const whole = texts.join("");
        const expected = [];
        for (let at = 0; at < whole.length; ) {
          const match = old.slice(at, at + (whole.startsWith(sought, at) ? sought.length : 1));
          if (!whole.startsWith(sought, at)) expected.push(...match);
          else if (kind === "after") expected.push(...match, ...tagged(text, match.at(-1)[1]));
          else expected.push(...tagged(text, match[0][1]), ...(kind === "before" ? match : []));
          at += match.length;
        }
        const runs = texts.map((each) => ({ text: each }));
        const touched = splitOverRuns(
          runs,
          new Matcher(editsOf(requestFor(kind, sought, text))).changesIn(whole),
        );
        const actual = runs.flatMap((each, index) =>
          (touched.get(each) ?? [each]).flatMap((segment) => tagged(segment.text, index)),
        );
        expect(actual).toEqual(expected);
      },
    );
    fc.assert(property, { seed: 6, numRuns: Number(process.env.TEST_RUNS ?? 500) });
  });

  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const awkward = fc.string({
    unit: fc.constantFrom("a", " ", "&", "<", "]]>", "😀", "$&", '"', "\t", "\n"),
    minLength: 1,
    maxLength: 4,
  });
  test.each([
    ["DOCX", (texts) => docx(paragraph(...texts.map((text) => run(text, "<w:b/>"))))],
    ["PPTX", (texts) => pptx([{ shapes: shape(...texts.map((text) => slideRun(text, 'b="1"'))) }])],
    [
      "XLSX",
      (texts) =>
        xlsx([{ rows: [[sharedCell(0)]] }], {
          strings: [texts.map((text) => `<r><t>${text}</t></r>`).join("")],
        }),
    ],
  ])("makes a %s read as if its whole text had been replaced in", (_, fileOf) => {
    const property = fc.property(
      fc.array(awkward, { minLength: 1, maxLength: 5 }),
      fc.nat(),
      fc.nat(5),
      awkward,
      (texts, from, length, text) => {
        const characters = [...texts.join("")];
        const sought = characters
          .slice(from % characters.length)
          .slice(0, length + 1)
          .join("");
        const { bytes } = edited(fileOf(texts.map(escaped)), [sought, text]);
        expect(inspection(bytes).texts.map((found) => found.text)).toEqual([
          texts.join("").split(sought).join(text),
        ]);
      },
    );
    fc.assert(property, { seed: 6, numRuns: Number(process.env.TEST_RUNS ?? 25) });
  });
});

describe("an inspection", () => {
  test("says where each text is, and which occurrence an edit would call it", () => {
    const rows = [
      [sharedCell(0), sharedCell(0), formulaCell("A1", "ab"), inlineCell("cab"), inlineCell("no")],
    ];
    const { texts, matches } = inspection(xlsx([{ rows }], { strings: ["ab ab"] }), "ab");
    expect(matches).toBe(3);
    expect(texts.map(({ cell, kind, occurrence }) => [cell, kind, occurrence])).toEqual([
      ["A1", "text", 1],
      ["B1", "text", undefined],
      ["C1", "formula", undefined],
      ["D1", "text", 3],
    ]);
    expect(inspection(pptx([{ shapes: "" }, { shapes: "", notes: shape("hi") }])).texts).toEqual([
      { text: "hi", part: "ppt/notesSlides/notesSlide1.xml", area: "notes", slide: 2 },
    ]);
  });

  test("is bounded, and still counts every match", () => {
    const many = inspection(lines(...Array(2500).fill("a")), "a");
    expect([many.texts.length, many.matches, many.truncated]).toEqual([2000, 2500, true]);
    const long = inspection(lines("a".repeat(300_000)));
    expect([long.texts[0].text.length, long.truncated]).toEqual([200_000, true]);
  });
});
