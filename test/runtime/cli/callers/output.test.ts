import { expect, test } from "vitest";
import { displayWidth } from "../../../../runtime/cli/columns.ts";
import { details, table } from "../../../../runtime/cli/output.ts";

const ID = "0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47";
const rows = [
  {
    id: ID,
    name: "株式会社 Alder Street Bakery and Tea Rooms 🥐",
    at: "2026-08-12T09:30:00.000Z",
    cents: 1200,
  },
  { id: ID, name: "Zoe\u0308", at: null, cents: 5 },
];
const columns = ["id", "name", "at", "cents"];

test("wide letters take two cells, and accents none", () => {
  expect(["abc", "株式", "🥐", "👩‍👩‍👧", "e\u0308", "Ωé"].map(displayWidth)).toEqual([3, 4, 2, 2, 1, 2]);
});

test("without a width, a table is whole and aligned", () => {
  const lines = table(rows, columns).split("\n");
  expect(lines[1]).toContain(rows[0].name);
  expect(new Set(lines.map((line) => displayWidth(line.replace(/\S+$/, "")))).size).toBe(1);
});

test("a table fits any width", () => {
  for (let width = 20; width < 130; width++) {
    const widest = Math.max(...table(rows, columns, width).split("\n").map(displayWidth));
    expect(widest, `in ${width}`).toBeLessThanOrEqual(width);
  }
});

test("to fit, text is shortened, ids and numbers are not, and missing columns are named", () => {
  expect(table(rows, columns, 70).split("\n")).toEqual([
    "id                                    name                       cents",
    `${ID}  株式会社 Alder Street Ba…  1200`,
    `${ID}  Zoe\u0308                        5`,
    "",
    "No room for at. --json has everything.",
  ]);
});

test("stored text cannot drive the terminal, as a value or as a name", () => {
  const hostile = "\u001b[2J\u009b\r\u202e";
  for (const shown of [table([{ [hostile]: hostile }], [hostile]), details([[hostile, hostile]])]) {
    expect(shown.replaceAll("\n", "")).toMatch(/^[ -~]+$/);
    expect(shown).toContain("\\u001b[2J");
  }
});

test("a text's further lines are indented, so they cannot pass for another value", () => {
  expect(details([["note", "one two\r\nstate  paid"]], 13)).toBe("note  one two\n      state \n      paid");
});
