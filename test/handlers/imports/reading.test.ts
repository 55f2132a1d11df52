import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { guarded, unguarded } from "../../../handlers/imports/formula-guard.ts";
import { inlineCell, xlsx } from "../../support/office.ts";
import { fileReader } from "../../support/read-file.ts";

const read = fileReader();

const table = (rows, separator = ",") =>
  rows
    .map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join("\n");

describe("a file as people save it", () => {
  const rows = [
    ["InvoiceNumber", "ContactName", "InvoiceDate", "DueDate", "Total", "Currency"],
    ["00042", "Café ’t Hoekje", "2026-03-14", "2026-04-02", "1234.50", "EUR"],
    ["A-7", "Tern, Ltd", "2026-01-05", "2026-02-04", "3000", "EUR"],
  ];
  const clean = table(rows);
  const respelled = (...cells) =>
    table(
      rows.map((row, at) =>
        at === 0 ? row : [...row.slice(0, 2), ...cells.slice(at * 3 - 3, at * 3), "eur"],
      ),
      ";",
    );
  const objects = rows
    .slice(1)
    .map((row) => Object.fromEntries(row.map((cell, at) => [rows[0][at], at === 4 ? Number(cell) : cell])));

  test.each(
    Object.entries({
      clean,
      tabs: table(rows, "\t"),
      "a sep= line": `sep=;\r\n${table(rows, ";")}`,
      "a byte-order mark and CRLF": `\ufeff${clean.replaceAll("\n", "\r\n")}\r\n`,
      "old Mac line ends": clean.replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\ufeff${table(rows, "\t")}`, "utf16le"),
      "UTF-16, big end first and unmarked": Buffer.from(clean, "utf16le").swap16(),
      "Windows-1252": Buffer.from(clean.replace("’", "\x92"), "latin1"),
      "separate accents": clean.normalize("NFD"),
      "starred headers": clean.replace("InvoiceNumber,ContactName", "*invoice number , *CONTACT_NAME"),
      "titles, totals and a footer": `Invoices\n"Made on 1 May, 2026"\n\n${clean}\n,,,,,\nTOTAL,,,,4234.50,\n\nAccrual basis\n`,
      German: respelled("14.03.2026", "02.04.2026", "1.234,50 €", "05.01.2026", "04.02.2026", "3.000"),
      American: respelled("3/14/26", "4/2/26", "€1,234.50", "1/5/26", "2/4/26 9:30 PM", "3,000"),
      French: respelled("14 mars 2026", "2 avr. 2026", "1\u202f234,5", "Jan 5, 2026", "2026/02/04", "3 000"),
      "JSON Lines": objects.map((object) => JSON.stringify(object)).join("\r\n"),
      "a JSON array": JSON.stringify(objects, null, 2),
      XLSX: xlsx([
        { rows: [[inlineCell("Notes")]] },
        {
          rows: rows.map((row, line) =>
            row.map((cell, at) => (line > 0 && at === 4 ? Number(cell) : inlineCell(cell))),
          ),
        },
      ]),
    }),
  )("reads the same with %s", async (_, content) => {
    const shared = { currency: "EUR", paid_cents: 0 };
    const { records, refusal, problems } = await read("invoices", await content);
    expect({ records, refusal, problems }).toEqual({
      problems: [],
      records: [
        {
          ...shared,
          invoice_number: "00042",
          customer_name: "Café ’t Hoekje",
          issue_date: "2026-03-14",
          due_date: "2026-04-02",
          total_cents: 123450,
        },
        {
          ...shared,
          invoice_number: "A-7",
          customer_name: "Tern, Ltd",
          issue_date: "2026-01-05",
          due_date: "2026-02-04",
          total_cents: 300000,
        },
      ],
    });
  });

  test.each([
    ["", /is empty/],
    ["%PDF-1.7\n", /no table/],
    ['Name\n"Tern\nQuay\n', /quotation mark .* never closed/],
    ['[{"name":"Tern"},{"name":"Qu', /breaks off/],
    ["Colour,Size\nred,4", /No column holds name.*--map.*"Colour" and "Size"/],
  ])("refuses %j", async (content, message) => {
    expect((await read("clients", content)).refusal).toMatch(message);
  });

  test("names a bad row's line, column and reason, past a value of two lines", async () => {
    const { problems, counts } = await read(
      "leads",
      'Name,Score,Email\n"Tern\nLtd",5,\nQuay,101,nobody\n,4,\nA,1,,more',
    );
    expect(problems).toEqual(
      [
        { line: 4, column: "Score", reason: '"101" is more than 100.' },
        { line: 4, column: "Email", reason: '"nobody" is not an email address.' },
        { line: 5, column: "Name", reason: "It is empty, and a value is needed." },
        { line: 6, column: null, reason: expect.stringMatching(/more cells than the header/) },
      ].toSorted((a, b) => a.line - b.line),
    );
    expect(counts).toMatchObject({ rows: 4, invalid: 3 });
  });

  test("takes no row for the header, whatever words it holds", async () => {
    const { records } = await read("leads", "Company,Lifecycle,Found on\nTern,Lead,Web\nQuay,Customer,Fair");
    expect(records.map(({ name }) => name)).toEqual(["Tern", "Quay"]);
    expect((await read("leads", "Company,Kind\nLead,Web\nQuay,Fair")).records).toMatchObject([
      { name: "Lead" },
      { name: "Quay" },
    ]);
    expect((await read("leads", "Company,Kind\nLead,Phone\nQuay,Fair")).warnings).toEqual([
      expect.stringMatching(/^Line 2 was taken for the header/),
    ]);
  });

  test("passes over a grouped report's headings and subtotals", async () => {
    const report =
      ",Type,Num,Name,Amount\nTern,,,,\n,Invoice,1,Tern,5.00\nTotal Tern,,,,5.00\nTern Total,,,,5.00";
    expect(await read("invoices", report, { currency: "USD" })).toMatchObject({
      problems: [],
      records: [{ total_cents: 500 }],
    });
  });

  test("says so when some of its letters are damaged", async () => {
    const content = Buffer.concat([Buffer.from("Name\nÄÖÜ\n"), Buffer.from("Café\n", "latin1")]);
    expect((await read("clients", content)).warnings).toEqual([
      expect.stringContaining("1 damaged character"),
    ]);
  });

  test("has the same id when a program wrote it as a float", async () => {
    expect((await read("clients", "ID,Name\n12.0,Tern")).records).toMatchObject([{ source_id: "12" }]);
  });

  test("keeps a business that is called Total", async () => {
    const { records } = await read("clients", "Name,Status\nTotal,active\nSum,\nTOTAL,\n");
    expect(records.map(({ name }) => name)).toEqual(["Total", "Sum"]);
  });

  test("is told what breaks a line's JSON", async () => {
    const lines = ['{"name":"A"}', '{"name":"B","amount":NaN}', '{"name":"C","amount":1,}', "[1]"];
    const { problems } = await read("deals", lines.join("\n"));
    expect(problems.map(({ line, reason }) => [line, reason])).toEqual([
      [2, expect.stringMatching(/^It cannot be read as JSON: .*NaN/)],
      [3, expect.stringMatching(/^It cannot be read as JSON: .*property name/)],
      [4, "It is not a JSON object."],
    ]);
  });
});

describe("money", () => {
  const amounts = async (rows, options) => {
    const lines = rows.map(([amount, currency], at) => `D${at};${amount};${currency}`);
    const { records, refusal, problems } = await read(
      "deals",
      ["Name;Amount;Currency", ...lines].join("\n"),
      options,
    );
    return refusal ?? problems[0]?.reason ?? records.map(({ value_cents }) => value_cents);
  };

  test.each([
    [
      [
        ["1,12", "EUR"],
        ["1,200", "JPY"],
      ],
      {},
      [112, 1200],
    ],
    [[["3.000", "EUR"]], { locale: "de_DE" }, [300000]],
    [
      [
        ["0.0999999999999943", "EUR"],
        ["1234.5600000000002", "EUR"],
        ["1.42E-14", "EUR"],
        ["€ -", "EUR"],
      ],
      {},
      [10, 123456, 0, 0],
    ],
    [[["3.000", "KWD"]], { locale: "en" }, [3000]],
    [
      [
        ["90071992547409.91", "USD"],
        ["1.5E+3", "USD"],
        ["1,23,456.7", "INR"],
        ["12,-", "EUR"],
      ],
      {},
      [2 ** 53 - 1, 150000, 12345670, 1200],
    ],
  ])("reads %j", async (rows, options, expected) => expect(await amounts(rows, options)).toEqual(expected));

  test.each([
    [[["3.000", "EUR"]], {}, /"Amount" has "3.000" on line 2.*--locale/],
    [
      [
        ["3,000", "EUR"],
        ["1.50", "EUR"],
      ],
      { locale: "de" },
      /does not fit --locale/,
    ],
    [[['="3.000"', "EUR"]], {}, /--locale/],
    [[["33.3333333333333", "EUR"]], {}, /more than 2 decimals/],
    [[["5 kr", "EUR"]], {}, /marked "kr"/],
    [[["1", "EUR"]], { locale: "klingon" }, /is no locale/],
    [[["1.2345", "EUR"]], {}, /more than 2 decimals/],
    [[["90071992547409.92", "USD"]], {}, /too large/],
    [[["(5.00)", "USD"]], {}, /negative/],
    [[["€5", "USD"]], {}, /marked "€"/],
    [[["1,23,4", "USD"]], {}, /not an amount/],
    [[["n/a", "USD"]], {}, /not an amount/],
  ])("refuses %j", async (rows, options, message) => expect(await amounts(rows, options)).toMatch(message));

  test.each([
    ["Amount in EUR\nA,5", { value_cents: 500, currency: "EUR" }],
    ["Amount €\nA,5", { value_cents: 500, currency: "EUR" }],
    ["amount_jpy\nA,5", { value_cents: 5, currency: "JPY" }],
    ["Amount (net),Amount (incl. VAT)\nA,5,6", { value_cents: 600 }],
    ["Amount (in thousands)\nA,5", expect.not.objectContaining({ value_cents: 500 })],
    ["Amount (GBP),Currency\nA,5,USD", { reason: expect.stringMatching(/marked "GBP".*USD/) }],
  ])("heeds the header in %j", async (content, expected) => {
    const { records, problems } = await read("deals", `Name,${content}`);
    expect([...records, ...problems]).toMatchObject([expected]);
  });

  test("takes a sheet's currency from its number formats", async () => {
    const formats = ["#,##0.00\\ [$€-407]", "&quot;£&quot;#,##0.00", "[$JPY]\\ 0", "[$-409]0.00"];
    const rows = formats.map((_, at) => [inlineCell(`D${at}`), `<c s="${at + 1}"><v>5</v></c>`]);
    const { records } = await read(
      "deals",
      await xlsx([{ rows: [["Name", "Amount"].map(inlineCell), ...rows] }], { formats }),
    );
    expect(records.map(({ value_cents, currency }) => `${value_cents} ${currency}`)).toEqual([
      "500 EUR",
      "500 GBP",
      "5 JPY",
      "500 undefined",
    ]);
  });

  test("from Stripe's API is in the minor unit", async () => {
    const invoice = {
      id: "in_1",
      object: "invoice",
      number: "S-1",
      customer_name: "Tern",
      currency: "usd",
      total: 12050,
      amount_remaining: 50,
      paid: false,
      due_date: 1771027200,
    };
    expect((await read("invoices", JSON.stringify(invoice))).records).toMatchObject([
      { total_cents: 12050, paid_cents: 12000, due_date: "2026-02-14" },
    ]);
  });

  test("takes a JSON number's digits as they are written", async () => {
    const { records } = await read(
      "deals",
      '{"name":"A","amount":90071992547409.91,"currency":"USD"}\n{"name":"B","amount":3.000}',
    );
    expect(records.map(({ value_cents }) => value_cents)).toEqual([2 ** 53 - 1, 300]);
  });

  test.each([
    '{"name":"A","details":{"id":9007199254740993,"share":0.5}}',
    'name,details\nA,"{""id"":9007199254740993,""share"":0.5}"',
  ])("keeps as text a nested number that a float would round: %s", async (content) => {
    const { records } = await read("clients", content);
    expect(records.map(({ details }) => details)).toEqual([{ id: "9007199254740993", share: 0.5 }]);
  });

  test("keeps every digit of a sheet's long number, or refuses it", async () => {
    const rows = [
      ["9007199254740993", "1234567890123456"],
      ["9007199254740994", "9007199254740990.7"],
    ].map((numbers) => [inlineCell("A"), ...numbers.map((number) => `<c><v>${number}</v></c>`)]);
    const header = ["name", "id", "value_cents"].map(inlineCell);
    expect(await read("deals", await xlsx([{ rows: [header, ...rows] }]))).toMatchObject({
      records: [{ source_id: "9007199254740993", value_cents: 1234567890123456 }],
      problems: [{ reason: '"9007199254740990.7" is not a whole number.' }],
    });
  });

  test("takes a float's error for zero, but not a number that is too small for a float", async () => {
    expect(await read("deals", "name,value_cents\nA,5.551115123125783e-17\nB,1e-400")).toMatchObject({
      records: [{ name: "A", value_cents: 0 }],
      problems: [{ reason: '"1e-400" is not a whole number.' }],
    });
  });

  test("refuses a property's number that a float would round", async () => {
    const properties = [{ key: "weight", type: "number" }];
    const report = await read("records", "weight\n0.25\n9007199254740993", { properties });
    expect(report.records).toMatchObject([{ properties: { weight: 0.25 } }]);
    expect(JSON.stringify(report)).toContain("too large or too precise");
  });

  test("is read exactly or refused, in any locale and currency", () => {
    const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR");
    const currencies = fc.constantFrom(["EUR", 2], ["JPY", 0], ["KWD", 3]);
    const values = fc.array(fc.oneof(fc.maxSafeNat(), fc.nat(9_999_999)), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(
      locales,
      currencies,
      values,
      async (locale, [currency, places], cents) => {
        const { format } = new Intl.NumberFormat(locale, {
          style: "currency",
          currency,
          currencyDisplay: "code",
        });
        const rows = cents.map((value) => [format(`${value}e-${places}`), currency]);
        expect(await amounts(rows, { locale })).toEqual(cents);
        expect(await amounts(rows)).toBeOneOf([cents, expect.stringContaining("--locale")]);
      },
    );
    return fc.assert(property, { seed: SEED, numRuns: 40 });
  });
});

describe("dates", () => {
  const dates = async (texts, options) => {
    const lines = texts.map((text, at) => `D${at};${text}`);
    const { records, refusal, problems } = await read(
      "deals",
      ["Name;Close Date", ...lines].join("\n"),
      options,
    );
    return refusal ?? problems[0]?.reason ?? records.map(({ close_date }) => close_date);
  };

  test("are settled by the file's last line", async () => {
    const found = await dates([...Array(3000).fill("01/02/2026"), "13/02/2026"]);
    expect([found.length, found[0]]).toEqual([3001, "2026-02-01"]);
  });

  test.each([
    [["01/02/2026"], {}, /"Close Date" has "01\/02\/2026" on line 2.*--locale/],
    [['="01/02/2026"'], {}, /--locale/],
    [["13/02/2026", "02/13/2026"], {}, /both .*--locale/],
    [["13/02/2026"], { locale: "en-US" }, /not a date with the month first/],
    [["2026-02-30"], {}, /not a date/],
  ])("refuses %j", async (texts, options, message) => expect(await dates(texts, options)).toMatch(message));

  test("are read exactly or refused, in any locale and style", () => {
    const locales = fc.constantFrom("en-US", "en-GB", "de-DE", "fr-FR", "nl-NL", "sv-SE", "ja-JP");
    const days = fc.array(fc.integer({ min: 0, max: 36_000 }), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      locales,
      fc.constantFrom("short", "medium"),
      days,
      async (locale, dateStyle, counts) => {
        fc.pre(locale !== "sv-SE" || dateStyle === "short");
        const moments = counts.map((count) => new Date(count * 86_400_000));
        const texts = moments.map((moment) =>
          moment.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" }),
        );
        const expected = moments.map((moment) => moment.toISOString().slice(0, 10));
        expect(await dates(texts, { locale })).toEqual(expected);
        expect(await dates(texts)).toBeOneOf([expected, expect.stringContaining("--locale")]);
      },
    );
    return fc.assert(property, { seed: SEED, numRuns: 40 });
  });
});

describe("a map", () => {
  const fieldsWith = async (map) => {
    const { columns, refusal } = await read("deals", "Name,Projekt,Preis\nA,B,12", { map });
    return refusal ?? columns.map(({ field }) => field);
  };

  test.each([
    [{ Projekt: "name", preis: "value" }, ["details.name", "name", "value_cents"]],
    [{ name: "Projekt", value_cents: "Preis" }, ["details.name", "name", "value_cents"]],
    [{ Projekt: "details.project" }, ["name", "details.project", "details.preis"]],
    [{ Name: "" }, expect.stringMatching(/No column holds name/)],
    [{ Prise: "value_cents" }, expect.stringMatching(/column "Prise", which is not there/)],
    [{ Preis: "value_cent" }, expect.stringMatching(/Did you mean value_cents/)],
    [{ Preis: "name", Projekt: "name" }, expect.stringMatching(/fills name twice/)],
  ])("%j", async (map, expected) => expect(await fieldsWith(map)).toEqual(expected));

  test("names a column without a header as the report does", async () => {
    expect(
      (await read("deals", "Name,,Colour\nA,12,red", { map: { "(column 2)": "value" } })).records,
    ).toMatchObject([{ value_cents: 1200 }]);
  });

  test("leaves the unit to the header", async () => {
    const value = async (header) =>
      (await read("deals", `Name,${header}\nA,12`, { map: { [header]: "value_cents" } })).records[0]
        .value_cents;
    expect([await value("Preis"), await value("Preis in Cents")]).toEqual([1200, 12]);
  });
});

test.each([
  ["Paid", ["Yes", "no", ""], [1000, 0, 0], /partly paid counts as unpaid/],
  ["Paid", ["1", "0"], [1000, 0], /no balances/],
  ["Paid", ["1", "2.50"], [100, 250], /^$/],
  ["Status", ["Paid", "Partially paid"], [1000, 0], /partly paid counts as unpaid/],
  ["Balance", ["-", "$ -", "4"], [1000, 1000, 600], /^$/],
  ["Balance", ["", "20"], [0, 0], /empty balance.*running balance/],
])("what is paid follows a column %s of %j", async (header, cells, expected, warning) => {
  const lines = cells.map((cell, at) => `${at},A,2026-01-01,10,${cell}`);
  const { records, warnings } = await read(
    "invoices",
    [`Number,Name,Due,Total,${header}`, ...lines].join("\n"),
    { currency: "USD" },
  );
  expect([records.map(({ paid_cents }) => paid_cents), warnings.join()]).toEqual([
    expected,
    expect.stringMatching(warning),
  ]);
});

describe("an invoice's lines", () => {
  test("need no exact amounts of their own beside a total", async () => {
    const { records } = await read(
      "invoices",
      "Number,Name,Total,LineAmount,TaxAmount\n1,A,10,8.3333,1.6667",
      { currency: "GBP" },
    );
    expect(records).toMatchObject([{ total_cents: 1000 }]);
  });

  test("fold into one wherever they stand", async () => {
    const { records, counts } = await read(
      "invoices",
      "Num,Name,Amount (GBP)\n1,A,10\n2,B,5\n1,A,2.50\n1,A,-1\n3,C,7",
    );
    expect(Object.fromEntries(records.map((row) => [row.invoice_number, row.total_cents]))).toEqual({
      1: 1150,
      2: 500,
      3: 700,
    });
    expect(counts.merged).toBe(2);
  });

  test.each([
    [
      "Number,Name,Total\n1,A,10\n1,A,11",
      { line: 3, column: "Total", reason: expect.stringMatching(/differs from line 2/) },
    ],
    [
      "Number,Name,Amount\n1,A,10\n1,A,10",
      { line: 2, column: "Amount", reason: expect.stringMatching(/line_amount if they add up/) },
    ],
    [
      "Number,Name,Amount\n1,A,10\n1,A,ten",
      { line: 2, column: null, reason: expect.stringMatching(/Another line/) },
    ],
  ])("are all bad in %j", async (content, problem) => {
    const { records, problems, counts } = await read("invoices", content, { currency: "usd" });
    expect([records, problems[0], counts.invalid]).toEqual([[], problem, 2]);
  });
});

test("guarded text starts no formula, and comes back as it was", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."'=+-@ \ta"), maxLength: 4 });
  const property = fc.property(texts, (text) => {
    expect(guarded(text)).not.toMatch(/^\s*[=+\-@]|^\t/);
    expect(unguarded(guarded(text))).toBe(text);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});
