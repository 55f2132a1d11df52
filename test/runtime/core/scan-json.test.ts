import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJsonBody } from "../../../runtime/core/parse-json.ts";
import { scanJson } from "../../../runtime/core/scan-json.ts";
import { isExactNumber } from "../../../runtime/text/numbers.ts";

test("nothing in a string is counted, however long it is and wherever its escapes fall", () => {
  const piece = fc.constantFrom('"', "\\", "\\".repeat(25), "[{", "1e99", "é", "x".repeat(47));
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const scan = scanJson(Buffer.from(JSON.stringify(texts.map((one) => [one, 1e30]))));
      expect(scan).toEqual({ containers: texts.length + 1, largeExponents: texts.length, longNumbers: [] });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a number is parsed as finite exactly if a float holds it", () => {
  const numeral = fc.stringMatching(
    /^-?(0|[1-9]\d{0,18}0{0,9})(\.0{0,20}\d{1,18}0{0,9})?([eE][+-]?\d{1,3})?$/,
  );
  fc.assert(
    fc.property(numeral, (one) => {
      const { é: parsed, after } = parseJsonBody(Buffer.from(`\uFEFF{"é":${one},"after":"€"}`));
      expect([Number.isFinite(parsed), after]).toEqual([isExactNumber(one), "€"]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
