import { describe, expect, test } from "vitest";
import {
  boundControl,
  coreProperties,
  customXml,
  docx,
  field,
  formulaCell,
  inlineCell,
  link,
  paragraph,
  pptx,
  run,
  shape,
  sharedCell,
  slideRun,
  wordPart,
  xlsx,
  xmlPart,
} from "../../../support/office.ts";
import { refusal } from "../../../support/refusal.ts";
import { after, edited, named } from "./edited.ts";

const [BODY, LINKS, SHEET] = [
  "word/document.xml",
  "word/_rels/document.xml.rels",
  "xl/worksheets/sheet1.xml",
];
const RENAME = ["OldCo", "NewCo"];
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

describe("a link's address", () => {
  const addressIn = (xml) => /Target="([^"]*)"/.exec(xml)[1];

  test.each([
    [
      "pay@old.example",
      "mailto:pay@old.example",
      "pay@old.example",
      "pay@new.example",
      "mailto:pay@new.example",
    ],
    [
      "Mail pay@old.example.",
      "mailto:Pay%40OLD.example?subject=Hi%20there",
      "old",
      "new",
      "mailto:pay@new.example?subject=Hi%20there",
    ],
    [
      "www.OldCo.example",
      "https://www.oldco.example/OldCo",
      "OldCo",
      "NewCo",
      "https://www.NewCo.example/OldCo",
    ],
    [
      "Our shop",
      "https://shop.old.example/a%20b",
      "old.example",
      "new.example",
      "https://shop.new.example/a%20b",
    ],
    ["old.example", "http://old.example/", "old.example", "https://new.example", "https://new.example/"],
    [
      "https://old.example",
      "https://old.example/",
      "https://old.example",
      "new.example",
      "https://new.example/",
    ],
    [
      "{name}",
      "https://a.example/?to=%7Bname%7D",
      "{name}",
      "Zoë & Co",
      "https://a.example/?to=Zo%C3%AB%20%26%20Co",
    ],
    ["Pay", "%7burl%7d", "{url}", "https://a.example/x%20y?z=1", "https://a.example/x%20y?z=1"],
    ["+1 555 0100", "tel:+15550100", "+1 555 0100", "+1 (555) 0199", "tel:+15550199"],
  ])("behind %j follows: %s", (shown, address, find, replace, expected) => {
    const { parts, also_changed } = edited(docx(paragraph(shown), [link("a", address)]), [find, replace]);
    expect([addressIn(parts[LINKS]), named(also_changed)]).toEqual([expected, [`link ${LINKS}`]]);
  });

  test.each([
    ["OldCo", "https://wiki.example/OldCo", "OldCo", "New Co"],
    ["old.example", "https://bold.example/", "old.example", "new.example"],
    ["old.example", "https://old.example.org/", "old.example", "new.example"],
    ["pay@old.example", "mailto:re.pay@old.example", "pay@old.example", "pay@new.example"],
    ["www.OldCo.example", "https://www.oldco.example/", "OldCo", "New Co"],
    ["Old Co", "https://a.example/Old%20Co", "Old Co", "New Co"],
  ])("behind %j stays, and is named: %s", (shown, address, find, replace) => {
    const { changed, still_in } = edited(docx(paragraph(shown), [link("a", address)]), [find, replace]);
    expect([changed, named(still_in)]).toEqual([[BODY], [`link ${LINKS}`]]);
  });

  test("follows in a field, over runs, and on a slide and a sheet", () => {
    const simple = `<w:fldSimple w:instr='HYPERLINK "mailto:pay@old.example"'>${run("Pay")}</w:fldSimple>`;
    const links = [link("a", "mailto:pay@old.example")];
    const cell = formulaCell('HYPERLINK("mailto:pay@old.example")', 0);
    for (const [source, count] of [
      [docx(paragraph(field([' HYPERLINK "mailto:pay@ol', 'd.example" \\h'], "Pay"), simple)), 2],
      [pptx([{ shapes: shape("Pay"), parts: links }]), 1],
      [
        xlsx([
          {
            rows: [[cell]],
            parts: links,
            after: '<hyperlinks><hyperlink display="pay@old.example"/></hyperlinks>',
          },
        ]),
        3,
      ],
    ]) {
      const result = edited(source, ["pay@old.example", "pay@new.example"]);
      expect(result).toMatchObject({
        replacements: [{ matches: 0, changed: 0 }],
        also_changed: [{ kind: "link", count }],
        still_in: [],
      });
      expect(Object.values(result.parts).join().split("pay@new.example")).toHaveLength(count + 1);
    }
  });
});

test("only a replacement of all occurrences reaches beyond the text", () => {
  const source = docx(paragraph("old.example"), [link("a", "https://old.example/")]);
  const first = edited(source, ["old.example", "new.example", 1]);
  expect([first.changed, first.also_changed, named(first.still_in)]).toEqual([[BODY], [], [`link ${LINKS}`]]);
  expect(edited(source, after("old.example", "!", "all")).changed).toEqual([BODY]);
});

describe("in a DOCX", () => {
  const ITEM = "customXml/item1.xml";

  test("a bound control's data follows, and the control stays bound", () => {
    const data =
      '<o:order xmlns:o="urn:o" by="OldCo" for="OldCo"><o:to>OldCo</o:to><o:to>OldCo Ltd</o:to></o:order>';
    const controls = [
      boundControl("/ns0:order[1]/ns0:to[2]", "OldCo Ltd"),
      boundControl("/ns0:order[1]/ns0:to[2]", "OldCo Ltd"),
      boundControl("/ns0:order[1]/@by", "OldCo"),
      boundControl("/ns0:order[1]/@for", "OldCo"),
      boundControl("/ns1:coreProperties[1]/ns0:title[1]", "OldCo offer", { store: "{6C3C8BC8}" }),
    ];
    const source = docx(controls.map((control) => paragraph(control)).join(""), [
      ...customXml(data, 2, "{another}"),
      ...customXml(data),
      coreProperties("<dc:title>OldCo offer</dc:title><dc:creator>OldCo</dc:creator>"),
    ]);
    const { parts, also_changed, still_in } = edited(source, ["OldCo", "A&B"]);
    expect(parts[ITEM]).toBe(
      '<o:order xmlns:o="urn:o" by="A&amp;B" for="A&amp;B"><o:to>OldCo</o:to><o:to>A&amp;B Ltd</o:to></o:order>',
    );
    expect(parts["docProps/core.xml"]).toContain("A&amp;B offer</dc:title><dc:creator>OldCo<");
    expect(parts[BODY].split("<w:dataBinding")).toHaveLength(controls.length + 1);
    expect(named(also_changed)).toEqual([`bound_data ${ITEM}`, "property docProps/core.xml"]);
    expect(named(still_in)).toEqual([
      "bound_data customXml/item2.xml",
      `bound_data ${ITEM}`,
      "property docProps/core.xml",
    ]);
  });

  test("a control is unbound when its data cannot follow", () => {
    const data = customXml("<a><day>2026-03-01T00:00:00Z</day><to>OldCo</to></a>");
    const source = docx(
      paragraph(boundControl("/a/day", "1 March", { type: "<w:date/>" }), boundControl("/a/to", "OldCo")),
      data,
    );
    const { parts, changed } = edited(source, ["1", "First of"], [...RENAME, 1]);
    expect(changed).toEqual([BODY]);
    expect(parts[BODY]).not.toContain("dataBinding");
  });

  test("the properties that fields show follow, with choices and the watermark, and other fields are named", () => {
    const fields = ['DOCPROPERTY "Client"', "TITLE", "DOCVARIABLE firm", 'XE "OldCo:prices"'];
    const list =
      '<w:sdt><w:sdtPr><w:dropDownList><w:listItem w:displayText="OldCo" w:value="OldCo"/></w:dropDownList></w:sdtPr></w:sdt>';
    const source = docx(paragraph(...fields.map((each) => field([each], "OldCo")), list), [
      coreProperties("<dc:title>OldCo</dc:title>"),
      {
        name: "docProps/custom.xml",
        relation: "custom-properties",
        from: "",
        xml: '<Properties><property name="Client"><lpwstr>OldCo</lpwstr></property></Properties>',
      },
      wordPart(
        "settings",
        "settings",
        "w:settings",
        '<w:docVars><w:docVar w:name="firm" w:val="OldCo"/></w:docVars>',
      ),
      wordPart(
        "header",
        "header1",
        "w:hdr",
        '<w:p><w:r><w:pict><textpath string="OldCo draft"/></w:pict></w:r></w:p>',
      ),
    ]);
    const { parts, still_in } = edited(source, RENAME);
    expect(named(still_in)).toEqual([`field_code ${BODY}`, "property word/settings.xml"]);
    expect(Object.values(parts).join().split("OldCo")).toHaveLength(3);
  });
});

test("in a PPTX, what a master or a layout shows follows, and its prompts do not", () => {
  const placeholder = (type, text) =>
    shape(text).replace("<p:nvPr/>", `<p:nvPr><p:ph type="${type}"/></p:nvPr>`);
  const [master, layout] = ["ppt/master.xml", "ppt/layout.xml"];
  const parts = [
    {
      name: master,
      from: "ppt/presentation.xml",
      relation: "slideMaster",
      xml: xmlPart("p:sldMaster", `<p:spTree>${shape("© Old", "Co")}</p:spTree>`),
    },
    {
      name: layout,
      from: master,
      relation: "slideLayout",
      xml: xmlPart(
        "p:sldLayout",
        `<p:spTree>${placeholder("ftr", "OldCo")}${placeholder("title", "OldCo")}</p:spTree>`,
      ),
    },
  ];
  expect(edited(pptx([{ shapes: shape("OldCo"), parts }]), RENAME)).toMatchObject({
    replacements: [{ matches: 1, changed: 1 }],
    also_changed: [{ kind: "master", count: 2, parts: [master, layout] }],
    still_in: [{ kind: "master", count: 1, parts: [layout] }],
  });
});

describe("in an XLSX", () => {
  function withFormula(formula, ...edits) {
    const rows = [[sharedCell(0), 100, formulaCell(escaped(formula), 9)]];
    const result = edited(xlsx([{ rows }], { strings: ["OldCo"] }), ...edits);
    return { ...result, formula: /<f[^>]*>(.*)<\/f>/.exec(result.parts[SHEET])[1] };
  }

  test.each([
    ['SUMIF(D:D,"OldCo",E:E)', "NewCo", 'SUMIF(D:D,"NewCo",E:E)'],
    ['COUNTIFS(D:D,"<>oldco",E:E,"*OldCo*")', "A*", 'COUNTIFS(D:D,"<>A~*",E:E,"*A~**")'],
    ['COUNTIF(D:D,"OldCo")', "<none>", 'COUNTIF(D:D,"=<none>")'],
    ['IF(D1="OLDCO","Pay ""OldCo""","oldco")', 'A "B"', 'IF(D1="A ""B""","Pay ""A ""B""""","oldco")'],
    ['TEXT(SUM({1,2}),"0")&" OldCo"', "NewCo", 'TEXT(SUM({1,2}),"0")&" NewCo"'],
  ])("the strings of %s follow, and its result is dropped", (formula, name, expected) => {
    const result = withFormula(formula, ["OldCo", name]);
    expect([result.formula, result.staleFormulas]).toEqual([escaped(expected), 1]);
    expect(named(result.also_changed)).toEqual([`formula ${SHEET}`]);
  });

  test.each([
    "OldCo!D1",
    'INDIRECT(IF(D1,"OldCo","Other")&"!D1")',
    'GETPIVOTDATA("Sum",D1,"Firm","OldCo")',
    'TEXT(D1,"0 ""OldCo""")',
    'SUMIF([1]Ledger!D:D,"OldCo")',
    'COUNTIF(D:D,"Old*")',
    'SEARCH("old",D1)',
    `"${"x".repeat(250)}OldCo"`,
  ])("formula %# keeps the old text, and is named", (formula) => {
    const result = withFormula(formula, ["OldCo", "NewCo Ltd"]);
    expect([result.formula, named(result.still_in)]).toEqual([escaped(formula), [`formula ${SHEET}`]]);
  });

  test("a number in a string follows only as a whole, and never as a limit", () => {
    const { formula } = withFormula('COUNTIFS(D:D,"100",D:D,"1000",D:D,">100")', ["100", "120"]);
    expect(formula).toBe(escaped('COUNTIFS(D:D,"120",D:D,"1000",D:D,">100")'));
  });

  test("a criterion in another case stays if cells in that case do", () => {
    const rows = [[inlineCell("OldCo"), inlineCell("oldco"), formulaCell('COUNTIF(A1:B1,"oldco")', 2)]];
    const { parts, still_in } = edited(xlsx([{ rows }]), RENAME);
    expect(parts[SHEET]).toContain('COUNTIF(A1:B1,"oldco")');
    expect(named(still_in)).toEqual([`formula ${SHEET}`, `text ${SHEET}`]);
  });

  test("results go stale through a shared formula and a name whose strings changed", () => {
    const rows = [
      [
        formulaCell('"OldCo"', 1, 't="shared" si="0" ref="A1:A2"'),
        formulaCell("LEN(Client)", 5),
        formulaCell("1+1", 2),
      ],
      [formulaCell("", 1, 't="shared" si="0"'), formulaCell("A2", 1)],
    ];
    const source = xlsx([{ rows }], {
      after: '<definedNames><definedName name="Client">"OldCo"</definedName></definedNames>',
    });
    expect(edited(source, RENAME)).toMatchObject({ staleFormulas: 4, text: "Sheet1\n\t\t2\n\t" });
  });

  const rules = xlsx([
    {
      rows: [[inlineCell("OldCo")]],
      after: `<autoFilter><filterColumn><filters><filter val="OldCo"/></filters></filterColumn><filterColumn><customFilters><customFilter val="OldCo*"/></customFilters></filterColumn></autoFilter>
        <conditionalFormatting><cfRule text="OldCo"><formula>NOT(ISERROR(SEARCH("OldCo",A1)))</formula></cfRule></conditionalFormatting>
        <dataValidations><dataValidation prompt="Pick OldCo"><formula1>"Other,OldCo"</formula1></dataValidation></dataValidations>`,
    },
  ]);

  test("filters, conditional formats and validations follow", () => {
    const { parts, also_changed } = edited(rules, RENAME);
    expect(parts[SHEET].match(/(Old|New)Co/g)).toEqual(Array(7).fill("NewCo"));
    expect(also_changed.map(({ kind, count }) => `${count} ${kind}`)).toEqual([
      "2 conditional_format",
      "2 filter",
      "2 validation",
    ]);
  });

  test("a list of choices that a comma would split is named instead", () => {
    const { parts, still_in } = edited(rules, ["OldCo", "NewCo, Inc."]);
    expect(parts[SHEET]).toContain('"Other,OldCo"');
    expect(still_in).toMatchObject([{ kind: "validation", count: 1 }]);
  });

  test.each([
    ['&L&"OldCo,Bold"Old&BCo&RPage &P', "OldCo", "R&D", '&L&"OldCo,Bold"R&&D&B&RPage &P'],
    ["&C&12R&&D", "R&D", "3M", "&C&12 3M"],
    ["&CCo &P", "C", "N", "&CNo &P"],
  ])("the page header %s follows, and keeps its codes", (header, find, replace, expected) => {
    const withHeader = (text) => `<headerFooter><evenFooter>${escaped(text)}</evenFooter></headerFooter>`;
    const { parts, still_in } = edited(xlsx([{ rows: [[1]], after: withHeader(header) }]), [find, replace]);
    expect(parts[SHEET]).toContain(withHeader(expected));
    expect(still_in).toEqual([]);
  });

  test("text boxes, charts' titles and their copies of labels follow", () => {
    const [drawing, chart] = ["xl/drawing.xml", "xl/chart.xml"];
    const text = `<a:p>${slideRun("Old")}${slideRun("Co")}</a:p>`;
    const labels =
      "<c:strRef><c:f>Sheet1!A1</c:f><c:strCache><c:pt><c:v>OldCo</c:v></c:pt></c:strCache></c:strRef>";
    const parts = [
      { name: drawing, relation: "drawing", xml: xmlPart("wsDr", `${text}<c:chart r:id="chart"/>`) },
      { name: chart, from: drawing, relation: "chart", xml: xmlPart("c:chartSpace", text + labels) },
    ];
    const { also_changed, still_in } = edited(xlsx([{ rows: [[inlineCell("OldCo")]], parts }]), RENAME);
    expect([named(also_changed), still_in]).toEqual([
      [`chart ${chart}`, `text ${drawing}`, `text ${chart}`],
      [],
    ]);
  });

  test("a function or a reference is never matched", () => {
    for (const find of ["SUM", "D1"])
      expect(() => withFormula("SUM(D1)", [find, "x"])).toThrow(refusal(/was not found/, "TEXT_NOT_FOUND"));
  });
});
