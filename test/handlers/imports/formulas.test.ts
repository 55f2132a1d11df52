import { expect, test } from "vitest";
import { formulaCell, inlineCell, xlsx } from "../../support/office.ts";
import { fileReader } from "../../support/read-file.ts";
import { edited } from "../attachments/office/edited.ts";

const read = fileReader();
const header = ["Name", "Amount"].map(inlineCell);
const deals = (rows, options = {}) => xlsx([{ rows: [header, ...rows] }], options);
const uncalculated = (line, cell) => ({
  line,
  reason: expect.stringMatching(new RegExp(`formula in ${cell} has no stored result.*save it`)),
});

test("a formula whose result our own replacement took out makes a bad row", async () => {
  const source = deals([
    [inlineCell("Roof"), formulaCell("LEN(A2)", 4)],
    [inlineCell("Gate"), 7],
  ]);
  expect((await read("deals", source)).records).toMatchObject([{ value_cents: 400 }, { value_cents: 700 }]);
  expect(await read("deals", edited(source, ["Roof", "Roofs"]).bytes)).toMatchObject({
    records: [{ name: "Gate" }],
    problems: [{ ...uncalculated(2, "B2"), column: "Amount" }],
  });
});

test.each([
  ["openpyxl's empty value", formulaCell("1+1", ""), ""],
  ["text with no value", '<c t="str"><f>A1</f></c>', ""],
  ["XlsxWriter's 0", formulaCell("1+1", 0), '<calcPr calcId="124519" fullCalcOnLoad="1"/>'],
])("%s is no result", async (_, cell, after) => {
  const { problems } = await read("deals", deals([[inlineCell("Roof"), cell]], { after }));
  expect(problems).toMatchObject([uncalculated(2, "B2")]);
});

test("each cell of an array formula needs a result", async () => {
  const rows = [
    [inlineCell("Roof"), '<c><f t="array" ref="B2:B3">C2:C3</f></c>'],
    [inlineCell("Gate"), "<c/>"],
    [inlineCell("Shed"), "<c/>"],
  ];
  expect(await read("deals", deals(rows))).toMatchObject({
    records: [{ name: "Shed" }],
    problems: [uncalculated(2, "B2"), uncalculated(3, "B3")],
  });
});

test("a result of empty text is a blank, and one of 0 is nought", async () => {
  const rows = [
    [inlineCell("Roof"), '<c t="str"><f>""</f><v></v></c>'],
    [inlineCell("Gate"), formulaCell("1-1", 0)],
  ];
  const { records, problems } = await read("deals", deals(rows));
  expect([records.map(({ value_cents }) => value_cents), problems]).toEqual([[undefined, 0], []]);
});

test("a row of such formulas is bad, but a totals row is passed over", async () => {
  const rows = [
    [inlineCell("Roof"), 5],
    [formulaCell("A2", ""), formulaCell("B2", "")],
    [inlineCell("Total"), formulaCell("SUM(B2:B3)", "")],
  ];
  expect(await read("deals", deals(rows))).toMatchObject({
    counts: { rows: 2, invalid: 1 },
    problems: [uncalculated(3, "A3"), uncalculated(3, "B3")],
  });
});
