import { expect, test } from "vitest";
import { money } from "../../../../../runtime/doors/console/index.ts";
import { readText, textOf } from "../../../../../runtime/doors/console/records/text.ts";

const AMOUNT = { type: "money" };
const read = (text, currency, picked = "") => readText(AMOUNT, text, picked, { currency });

test.each([
  [5, "EUR", "0.05 EUR"],
  [1200, "JPY", "1,200 JPY"],
  [1200, "IQD", "1.200 IQD"],
  [2 ** 53 - 1, "USD", "90,071,992,547,409.91 USD"],
])("%d minor units of %s read %s", (amount, currency, shown) => {
  expect(money(amount, currency)).toBe(shown);
});

test.each([
  ["480.00", "EUR", 48_000],
  ["480", "EUR", 48_000],
  ["1,250.50", "EUR", 125_050],
  ["1250,50", "EUR", 125_050],
  ["1.250,5", "EUR", 125_050],
  [" 1 250,50 € ", "EUR", 125_050],
  ["1'250.50", "CHF", 125_050],
  ["12,34,567.00", "INR", 123_456_700],
  ["1,250,000", "USD", 125_000_000],
  ["19.99 usd", "USD", 1999],
  ["0,250", "EUR", 25],
  ["−4.80", "EUR", -480],
  ["1,250", "JPY", 1250],
  ["1250.00", "JPY", 1250],
  ["1250.5", "KWD", 1_250_500],
  ["90,071,992,547,409.91", "USD", 2 ** 53 - 1],
])("%j in %s is %d minor units", (text, currency, value) => {
  expect(read(text, currency)).toEqual({ value });
});

test.each([
  ["1,250", "EUR", ["1,250.00 EUR", "1.25 EUR"]],
  ["1.250", "EUR", ["1,250.00 EUR", "1.25 EUR"]],
  ["1.255", "EUR", ["1,255.00 EUR"]],
  ["1.250", "KWD", ["1,250.000 KWD", "1.250 KWD"]],
])("%j in %s is asked about", (text, currency, labels) => {
  const { value, candidates } = read(text, currency);
  expect([value, candidates.map(({ label }) => label)]).toEqual([undefined, labels]);
  for (const { value: picked } of candidates) expect(read(text, currency, picked).value).toBe(Number(picked));
  expect(read(text, currency, "7").value).toBeUndefined();
});

test.each([
  ["4.8051", "EUR", "Use at most 2 decimals."],
  ["4.5", "JPY", "Enter a whole number."],
  ["$5", "EUR", "This amount is in EUR. Leave $ out."],
  ["1,25,0", "EUR", "Enter an amount, such as 1,250.50."],
  ["five", "JPY", "Enter an amount, such as 125,050."],
  ["90,071,992,547,409.92", "USD", "This number has too many digits."],
])("%j in %s is refused", (text, currency, problem) => {
  expect(read(text, currency)).toEqual({ problem });
});

test("an amount's control holds what reads as that amount again", () => {
  for (const currency of ["EUR", "JPY", "CLF", null])
    for (const value of [0, 5, -5, 1250, 125_000, 2 ** 53 - 1])
      expect(read(textOf(AMOUNT, value, { currency }), currency)).toEqual({ value });
});
