import { describe, expect, test } from "vitest";
import { fileReader } from "../../support/read-file.ts";

const read = fileReader();
const json = (value) => JSON.stringify(value);
const [tarn, fen] = [{ name: "Tarn" }, { name: "Fen" }];
const both = [tarn, fen];
const namesIn = async (content, options = {}) => {
  const { records, refusal, problems } = await read("clients", content, options);
  return refusal ?? problems[0]?.reason ?? records.map(({ name }) => name);
};
/** Each column's first values. */
const columnsIn = async (value, options = {}) => {
  const { columns } = await read("clients", json(value), options);
  return Object.fromEntries(columns.map(({ name, examples }) => [name, examples.join()]));
};

describe("the records", () => {
  test.each(
    Object.entries({
      QuickBooks: { QueryResponse: { Customer: both, startPosition: 1, maxResults: 2 }, time: "2026-01-01" },
      Xero: { Id: "a", Status: "OK", ProviderName: "App", DateTimeUTC: "/Date(1)/", Contacts: both },
      Stripe: { object: "list", url: "/v1/customers", has_more: false, data: both },
      HubSpot: { results: both.map((properties, id) => ({ id, properties, archived: false })) },
      Salesforce: {
        totalSize: 2,
        done: true,
        records: both.map((one) => ({ attributes: { type: "A" }, ...one })),
      },
      OData: { "@odata.context": "https://example.com/$metadata", value: both },
      "JSON:API": {
        included: [{ type: "users", id: "9", attributes: { name: "Ann", email: "ann@example.com" } }],
        data: both.map((attributes, id) => ({ type: "firms", id, attributes })),
        links: { self: "https://example.com" },
      },
      GraphQL: {
        errors: [{ name: "Slow" }],
        data: { shop: { name2: {}, firms: { edges: both.map((node) => ({ cursor: "c", node })) } } },
      },
      Chargebee: { list: both.map((customer) => ({ customer, card: { last4: "1111" } })) },
      FreshBooks: { response: { result: { clients: both, page: 1, pages: 1, per_page: 15, total: 2 } } },
      Spring: { content: both, number: 0, totalPages: 1 },
      "an export with a title": { name: "All of them", clients: both },
      "a list under any name": { madeBy: "a script", firms: both },
      "an answer that names its account": { account: { name: "Ours" }, data: both },
      "an array of pages": both.map((one) => ({ page: 1, data: [one] })),
      "an array of arrays": [[tarn], [fen]],
      "an object keyed by ids": { 17: tarn, 23: fen },
    }),
  )("are found in %s", async (_, wrapper) => {
    expect(await namesIn(json(wrapper))).toEqual(["Tarn", "Fen"]);
    expect(await namesIn(JSON.stringify(wrapper, null, 2))).toEqual(["Tarn", "Fen"]);
  });

  test.each(["", "\n", ",\n"])("are found in pages with %j between them", async (between) => {
    const pages = both.map((one, at) => ({ data: [one], has_more: at === 0 }));
    for (const indent of [0, 2]) {
      const { records, warnings } = await read(
        "clients",
        pages.map((page) => JSON.stringify(page, null, indent)).join(between),
      );
      expect([records, warnings]).toMatchObject([both, []]);
    }
  });

  test.each([
    { ...tarn, tags: [{ name: "vip" }, { name: "new" }] },
    { ...tarn, contacts: [{ name: "Ann", email: "ann@example.com" }] },
    { ...tarn, items: [{ name: "Bolts" }] },
    { code: 0, message: "success", customer: { ...tarn, items: [{ name: "Bolts" }] } },
    { id: "1", properties: { ...tarn, tags: [{ name: "vip" }] } },
  ])("are just one in %j", async (record) => expect(await namesIn(json(record))).toEqual(["Tarn"]));

  test("are none in an empty list", async () => {
    expect(await read("clients", '{"data":[],"has_more":false}')).toMatchObject({
      refusal: undefined,
      warnings: ["The file has no rows."],
    });
  });

  test.each([
    [{ current: [tarn], former: [fen] }, "former"],
    [{ contacts: [fen], companies: [tarn] }, "contacts"],
  ])("are chosen like a sheet in %j", async (wrapper, sheet) => {
    expect(await read("clients", json(wrapper))).toMatchObject({
      records: [tarn],
      warnings: [expect.stringContaining(`For "${sheet}", import again with --sheet`)],
    });
    expect(await namesIn(json(wrapper), { sheet })).toEqual(["Fen"]);
    expect(await namesIn(json(wrapper), { sheet: "other" })).toMatch(/Name one of the file's lists/);
  });

  test("are all read from one long line, and numbered by their place", async () => {
    const data = Array.from({ length: 3000 }, (_, at) => ({
      name: at === 2500 ? null : `"{[\\ ${at}`,
      id: at,
    }));
    const { records, problems } = await read("clients", json({ data }));
    expect([records.length, records.at(-1).name]).toEqual([2999, '"{[\\ 2999']);
    expect(problems).toMatchObject([{ line: 2501 }]);
  });

  test("are refused if their wrapper is broken", async () => {
    expect(await namesIn(json({ data: both }).slice(0, -2))).toMatch(/breaks off/);
    expect(await namesIn('{"data":[{"name":"A","size":NaN}]}')).toMatch(/cannot be read as JSON.*NaN/);
  });

  test.each([
    [{ has_more: true }, 1],
    [{ paging: { next: { after: "2" } } }, 1],
    [{ "@odata.nextLink": "https://example.com/2" }, 1],
    [{ done: false }, 1],
    [{ meta: { total_count: 3 } }, 1],
    [{ links: { next: null }, total: 2, offset: 0, has_more: false }, 0],
  ])("beside %j get %i warning of more pages", async (paging, count) => {
    const { warnings } = await read("clients", json({ data: both, ...paging }));
    expect(warnings.filter((warning) => /more pages/.test(warning))).toHaveLength(count);
  });
});

describe("a nested member", () => {
  test("is a column named by its path, with the primary of a list first", async () => {
    const email = [{ value: "old@example.com" }, { value: "new@example.com", primary: true }];
    expect(
      await columnsIn({
        ...tarn,
        _id: { $oid: "5f" },
        billing: { address: { city: "Otley" } },
        email,
        tags: ["a", "b"],
      }),
    ).toEqual({
      name: "Tarn",
      _id: "5f",
      "billing.address.city": "Otley",
      "email.value": "new@example.com",
      "email.primary": "true",
      "email.2.value": "old@example.com",
      tags: '["a","b"]',
    });
  });

  test("of Odoo's is a link or is false for nothing", async () => {
    const rows = [
      { ...tarn, country_id: [7, "Wales"], email: false, is_company: false },
      { ...fen, country_id: false, email: false, is_company: false },
    ];
    expect(await columnsIn(rows)).toEqual({
      name: "Tarn,Fen",
      country_id: "7",
      "country.name": "Wales",
      email: "",
      is_company: "false,false",
    });
  });

  test("that is a .NET date keeps its day where it was written", async () => {
    const dates = { utc: "/Date(1518685950940+0000)/", east: "/Date(1768388400000+1300)/" };
    expect(await columnsIn({ ...tarn, ...dates })).toMatchObject({
      utc: "2018-02-15T09:12:30.940Z",
      east: "2026-01-15T00:00:00.000+13:00",
    });
  });

  test("stays whole if it has too many parts", async () => {
    const visits = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`day${at}`, at]));
    expect(Object.keys(await columnsIn({ ...tarn, visits }))).toEqual(["name", "visits"]);
  });

  test.each([
    ["details", {}],
    ["extra", { map: { extra: "details" } }],
  ])("arrives exactly as %s", async (key, options) => {
    const details = {
      a: { b: [1, { c: null }] },
      "x.y": false,
      pair_id: [7, "A"],
      at: "/Date(1)/",
      none: {},
    };
    const { records } = await read("clients", json({ data: [{ ...tarn, [key]: details }] }), options);
    expect(records[0].details).toEqual(details);
  });

  test("keeps the digits of a long number", async () => {
    const long = "9007199254740993";
    const record = `{"id":${long},"name":"A","ref":{"no":${long}},"serial":${long},"details":{"ids":[${long},1.50]}}`;
    const { records } = await read("clients", `{"data":[${record}]}`, { map: { "ref.no": "details.no" } });
    expect(records).toMatchObject([
      { source_id: long, details: { no: long, serial: long, ids: [long, 1.5] } },
    ]);
  });
});

describe("an API's amount", () => {
  const invoice = { number: "S-1", customer_name: "Tarn" };
  const totalOf = async (content, options = {}) => {
    const { records, problems, refusal } = await read("invoices", json(content), options);
    return refusal ?? problems[0]?.reason ?? records[0].total_cents;
  };

  test.each([
    ["usd", 500, 500],
    ["jpy", 500, 500],
    ["huf", 1045, 1045],
    ["twd", 80045, 80045],
    ["kwd", 5120, 5120],
    ["isk", 500, 5],
    ["ugx", 500, 5],
    ["mga", 500, 50000],
    ["isk", 550, expect.stringMatching(/not a whole number of ISK/)],
  ])("from Stripe in %s is converted from %i", async (currency, total, expected) => {
    const data = [{ ...invoice, id: "in_1", object: "invoice", currency, total }];
    expect(await totalOf({ object: "list", data })).toEqual(expected);
  });

  test.each([
    ["Stripe, cut down", { id: "in_1", currency: "usd", total: 1250 }, 1250],
    ["Chargebee", { object: "invoice", currency_code: "USD", total: 1250 }, 1250],
    ["Recurly", { object: "invoice", state: "paid", currency: "USD", total: 1250 }, 125000],
    ["any other", { id: "7", currency: "ISK", total: 500 }, 500],
  ])("from %s is in that API's unit", async (_, members, expected) => {
    expect(await totalOf([{ ...invoice, ...members }])).toEqual(expected);
  });

  test.each([
    ["total_money", { amount: 1250, currency: "USD" }, 1250],
    ["total", { amount: "1250.00", code: "USD" }, 125000],
    ["total", { amount: 12.5, currency: "USD" }, 1250],
    ["total", { amount: 1250, currency: "USD" }, expect.stringMatching(/main unit or its minor one/)],
  ])("in %s of %j is right or refused", async (key, money, expected) => {
    const options = { currency: "USD", map: { [`${key}.amount`]: "total_cents" } };
    expect(await totalOf([{ ...invoice, [key]: money }], options)).toEqual(expected);
  });
});
