import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJsonBody, parseJsonBodyInSteps } from "../../../runtime/core/parse-json.ts";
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

const sevenths = Array.from({ length: 10_000 }, (_, n) => (n + 1) / 7);
const withSevenths = (rest) => Buffer.from(`{"é":${JSON.stringify(sevenths)},"rest":[${rest}]}`);

test("other work goes on while many long numbers are checked, and those that would be rounded are still found", async () => {
  const order = [];
  setImmediate(() => order.push("other work"));
  const body = await parseJsonBodyInSteps(
    withSevenths("-9007199254740993, 9007199254740993, 9007199254740992"),
  );
  order.push("parsed");
  expect(order).toEqual(["other work", "parsed"]);
  expect(body).toEqual({ é: sevenths, rest: [-Infinity, Infinity, 2 ** 53] });
});

test("a thousand rounded numbers are marked among many long ones, and one more is refused", async () => {
  const rounded = (count) => parseJsonBodyInSteps(withSevenths(Array(count).fill("9007199254740993")));
  expect((await rounded(1000)).rest).toEqual(Array(1000).fill(Infinity));
  await expect(rounded(1001)).rejects.toThrow("over 1000 numbers that a 64-bit float would round");
});
