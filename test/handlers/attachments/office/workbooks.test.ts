import { describe, expect, test } from "vitest";
import { Workbook } from "../../../../handlers/formats/index.ts";
import { formulaCell, inlineCell, sharedCell, styledCell, xlsx } from "../../../support/office.ts";
import { refusal } from "../../../support/refusal.ts";
import { after, edited } from "./edited.ts";

const [SHEET, STRINGS, TABLE, WORKBOOK] = [
  "worksheets/sheet1",
  "sharedStrings",
  "tables/table1",
  "workbook",
].map((name) => `xl/${name}.xml`);
const cellsOf = ({ bytes }) =>
  new Workbook(bytes).sheets.flatMap((sheet) =>
    [...sheet.rows()].flatMap(({ cells }) => cells.map((cell) => ({ ...cell, sheet: sheet.name }))),
  );

describe("strings", () => {
  test("a shared one counts once, where it is first used, and its cells are not rewritten", () => {
    const source = xlsx([{ rows: [[sharedCell(1), sharedCell(1), inlineCell("x inline"), sharedCell(0)]] }], {
      strings: ["x late", "x early", "x unused"],
    });
    expect(edited(source, ["x", "y", 1])).toMatchObject({
      text: "Sheet1\ny early\ty early\tx inline\tx late",
      replacements: [{ matches: 3, changed: 1 }],
      changed: [STRINGS],
    });
    expect(edited(source, ["x", "y", 2]).changed).toEqual([SHEET]);
    expect(edited(source, ["x", "y"]).parts[STRINGS]).toContain("y unused");
    expect(() => edited(source, ["unused", ""])).toThrow(refusal(/not found/, "TEXT_NOT_FOUND"));
  });

  test("a rich one keeps the first run's font, and drops emptied runs and its pronunciation", () => {
    const strings = [
      '<r><rPr><b/></rPr><t>東</t></r><r><rPr><i/></rPr><t>京</t></r><rPh sb="0" eb="2"><t>とう</t></rPh>',
    ];
    const source = xlsx([{ rows: [[sharedCell(0)]] }], { strings });
    expect(edited(source, ["東京", "堺"]).parts[STRINGS]).toContain(
      '<si><r><rPr><b/></rPr><t xml:space="preserve">堺</t></r></si>',
    );
    expect(edited(source, ["東京", ""]).parts[STRINGS]).toContain("<si><t/></si>");
  });

  test("escapes are read, kept, and never made by accident", () => {
    const source = xlsx([{ rows: [[inlineCell("a_x000D__x0001_b")]] }]);
    expect(edited(source, ["b", "_x0041_"]).parts[SHEET]).toContain(">a_x000D__x0001__x005F_x0041_<");
    expect(() => edited(source, ["000D", ""])).toThrow(refusal(/not found/, "TEXT_NOT_FOUND"));
  });

  test("an inline one's repeated value follows, and one stored as a plain value is edited too", () => {
    const rows = [['<c t="inlineStr"><v>old</v><is><t>old</t></is></c>', '<c t="str"><v>old</v></c>']];
    const { parts, text } = edited(xlsx([{ rows }]), ["old", "new"]);
    expect(text).toBe("Sheet1\nnew\tnew");
    expect(parts[SHEET]).not.toContain("old");
  });

  test("a cell holds at most 32,767 characters", () => {
    const source = xlsx([{ rows: [[inlineCell("ab")]] }]);
    expect(cellsOf(edited(source, ["a", "x".repeat(32_766)]))[0].value).toHaveLength(32_767);
    expect(() => edited(source, ["a", "x".repeat(32_767)])).toThrow(
      refusal(/32768 characters into A1/, "INVALID_FIELD"),
    );
  });
});

describe("numbers", () => {
  test("match as a whole, and never an index, a truth value or a formula", () => {
    const rows = [[sharedCell(1), '<c t="b"><v>1</v></c>', formulaCell("2-1", 1), 10, 1]];
    const result = edited(xlsx([{ rows }], { strings: ["a", "b"] }), ["1", "5"]);
    expect(result).toMatchObject({ text: "Sheet1\nb\tTRUE\t1\t10\t5", replacements: [{ matches: 1 }] });
    expect(() => edited(xlsx([{ rows: [[2026]] }]), ["20", ""])).toThrow(
      /A1 .* shows "2026", but a number matches only as a whole/,
    );
  });

  test.each(["0.3", "0.30", "0.30000000000000004"])("are found as %s", (find) => {
    expect(edited(xlsx([{ rows: [[0.1 + 0.2]] }]), [find, "1"]).text).toBe("Sheet1\n1");
  });

  test.each([
    ["-12.50", "number"],
    ["1E+3", "number"],
    ...["=1+1", "+1", "@x", "007", "1,5", "1234567890123456", "1e+999", "12e3", " 1", "Infinity"].map(
      (text) => [text, "text"],
    ),
  ])("replaced by %j are a %s, in the same style", (value, kind) => {
    const result = edited(xlsx([{ rows: [[styledCell(42, 1)]] }], { formats: ["0.00"] }), ["42", value]);
    expect(cellsOf(result)).toMatchObject([{ kind, value, format: "0.00", isFormula: false }]);
  });

  test("can be emptied, or be an anchor", () => {
    expect(cellsOf(edited(xlsx([{ rows: [[1, 2]] }]), ["1", ""], after("2", " kg")))).toMatchObject([
      { reference: "B1", kind: "text", value: "2 kg" },
    ]);
  });

  test("that are dates are matched and written as dates", () => {
    const source = xlsx([{ rows: [[styledCell(46082, 1), 46082]] }], { formats: [14] });
    expect(edited(source, ["2026-03-01", "2026-03-11"]).parts[SHEET]).toContain(
      '<c r="A1" s="1"><v>46092</v></c><c r="B1"><v>46082<',
    );
    expect(edited(source, ["46082", "1"]).text).toBe("Sheet1\n2026-03-01\t1");
    expect(cellsOf(edited(source, ["2026-03-01", "2027"]))[0]).toMatchObject({ kind: "text", value: "2027" });
  });
});

describe("formula results", () => {
  const staleIn = (result) =>
    cellsOf(result).flatMap(({ reference, value }) => (value === "" ? [reference] : []));

  test.each([
    ["'It''s'!A1*2", true],
    ["SUM('It''s'!$A:$A)", true],
    ["SUM('it''s'!1:1)", true],
    ["Rate*2", true],
    ["SUM(Stock[Price])", true],
    ["[0]!Rate", true],
    ['INDIRECT("x")', true],
    ["SUM(First:Last!C9)", true],
    ["A1+'It''s'!B1+LOG10(1E5)", false],
    ["\"'It''s'!A1\"&amp;Other", false],
    ["[1]Sheet1!A1", false],
  ])("of %s are dropped: %s", (formula, isStale) => {
    const names = `<definedNames><definedName name="Rate">'It''s'!$A$1</definedName><definedName name="Other">'It''s'!$C$1+Other</definedName></definedNames>`;
    const table = {
      ref: "A1:A2",
      columns: '<tableColumn id="1" name="Price"/>',
      attributes: 'headerRowCount="0"',
    };
    const source = xlsx(
      [{ name: "It's", rows: [[7, 1]], table }, { rows: [[null, formulaCell(formula, 9)]] }],
      { after: names },
    );
    const result = edited(source, ["7", "8"]);
    expect(staleIn(result)).toEqual(isStale ? ["B1"] : []);
    expect(result.parts[WORKBOOK].includes('</definedNames><calcPr fullCalcOnLoad="1"/>')).toBe(isStale);
  });

  test("go stale along a chain in either direction, and through shared formulas cell by cell", () => {
    const rows = [
      [formulaCell("A2", 0), 1, formulaCell("B1*2", 2, 't="shared" si="0" ref="C1:C3"')],
      [formulaCell("C2", 0), 7, formulaCell("", 14, 't="shared" si="0"')],
      [formulaCell("C3", 0), 3, formulaCell("", 6, 't="shared" si="0"')],
    ];
    const result = edited(xlsx([{ rows }], { after: '<calcPr calcId="1"/>' }), ["7", "8"]);
    expect([staleIn(result), result.staleFormulas]).toEqual([["A1", "A2", "C2"], 3]);
    expect(result.parts[WORKBOOK]).toContain('<calcPr calcId="1" fullCalcOnLoad="1"/>');
  });

  test("go stale where SUMIF reads further than its last range says", () => {
    const rows = [
      [1, 10, formulaCell("SUMIF(A1:A2,2,B1)", 20), formulaCell("SUM(A1:A2,B1)", 13)],
      [2, 20],
    ];
    expect(staleIn(edited(xlsx([{ rows }]), ["20", "30"]))).toEqual(["C1"]);
  });

  test("in a table go stale only for the columns and the row that they name", () => {
    const doubled = formulaCell("Stock[[#This Row],[Price]]*2", 0);
    const sums = ["Stock[Price]", "Stock[[Item]:[Double]]", "Stock[]", "Stock[[#All],[Double]]"];
    const rows = [
      ["Item", "Price", "Double"].map((name) => inlineCell(name)),
      [inlineCell("pear"), 3, doubled],
      [inlineCell("fig"), 5, doubled],
      sums.map((range) => formulaCell(`COUNTA(${range})`, 0)),
    ];
    const columns =
      '<tableColumn id="1" name="Item"/><tableColumn id="2" name="Price"/><tableColumn id="3" name="Double"/>';
    const source = xlsx([{ rows, table: { ref: "A1:C3", columns } }]);
    expect(staleIn(edited(source, ["pear", "plum"]))).toEqual(["B4", "C4"]);
    expect(staleIn(edited(source, ["5", "6"]))).toEqual(["C3", "A4", "B4", "C4", "D4"]);
  });

  test("go stale when a shared string that they read changes", () => {
    const rows = [[sharedCell(0), formulaCell("LEN(A1)", 3)]];
    expect(staleIn(edited(xlsx([{ rows }], { strings: ["old"] }), ["old", "newer"]))).toEqual(["B1"]);
  });

  test("of an array formula are not taken for constants", () => {
    const rows = [
      [1, formulaCell("A1:A2", 1, 't="array" ref="B1:B2"')],
      [7, 7],
    ];
    expect(edited(xlsx([{ rows }]), ["7", "8"])).toMatchObject({
      replacements: [{ matches: 1 }],
      staleFormulas: 2,
    });
  });
});

describe("a table", () => {
  const source = xlsx(
    [
      {
        rows: [
          [sharedCell(0), inlineCell("Price"), 2026],
          [1, 2, formulaCell('Stock[[#This Row],[Price]]&amp;"Stock[Price]"&amp;[@price]', 2)],
          [
            inlineCell("Total"),
            formulaCell("SUBTOTAL(109,[Price])+MAX([Price])+Other[Price]+SUM(stock[[Item]:[Price]])", 2),
          ],
        ],
        after:
          '<conditionalFormatting sqref="A1"><cfRule><formula>Stock[Price]</formula></cfRule></conditionalFormatting>',
        table: {
          ref: "A1:C3",
          attributes: 'totalsRowCount="1"',
          columns:
            '<tableColumn id="1" name="Item" totalsRowLabel="Total"/><tableColumn id="2" name="Price"/><tableColumn id="3" name="2026"><calculatedColumnFormula>Stock[[#This Row],[Price]]</calculatedColumnFormula></tableColumn>',
        },
      },
    ],
    {
      strings: ["Item"],
      after: '<definedNames><definedName name="All">Stock[Price]</definedName></definedNames>',
    },
  );

  test("repeats its new headers and total label, and a header stays text", () => {
    const result = edited(source, ["Item", 'A "b"\n&'], ["Total", "Sum"], ["2026", "2027"]);
    expect(result.parts[TABLE]).toContain(
      'name="A &quot;b&quot;_x000a_&amp;" totalsRowLabel="Sum"/><tableColumn id="2" name="Price"/><tableColumn id="3" name="2027">',
    );
    expect(cellsOf(result)[2]).toMatchObject({ kind: "text", value: "2027" });
  });

  test("has its columns renamed in every formula that names them, and nowhere else", () => {
    const { parts } = edited(source, ["Price", "Cost [#]"]);
    const cost = "[Cost '['#']]";
    expect(parts[SHEET]).toContain(`>Stock[[#This Row],${cost}]&amp;"Stock[Price]"&amp;[@${cost}]<`);
    expect(parts[SHEET]).toContain(
      `>SUBTOTAL(109,${cost})+MAX(${cost})+Other[Price]+SUM(stock[[Item]:${cost}])<`,
    );
    expect(parts[SHEET]).toContain(`<formula>Stock${cost}<`);
    expect(parts[TABLE]).toContain(`>Stock[[#This Row],${cost}]<`);
    expect(parts[WORKBOOK]).toContain(`>Stock${cost}<`);
  });

  test("may swap two headers", () => {
    expect(edited(source, ["Price", "Item"], ["Item", "Price"]).parts[SHEET]).toContain(
      "stock[[Price]:[Item]]",
    );
  });

  test.each([
    ["item", /two columns named "item"/],
    ["", /a header of 0 characters in B1/],
    ["x".repeat(256), /a header of 256 characters/],
  ])("refuses a header that Excel would: %#", (name, message) => {
    expect(() => edited(source, ["Price", name])).toThrow(refusal(message, "INVALID_FIELD"));
  });
});
