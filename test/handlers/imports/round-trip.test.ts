import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { isBlank } from "../../../runtime/text/phrases.ts";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";

const server = useServer();
const KINDS = ["clients", "deals", "invoices", "leads", "prospects", "records"];
const AWKWARD = [
  "=1+1",
  "+44 117",
  "-",
  "@home",
  "'",
  "'=x",
  "'tis",
  " edge ",
  " ",
  "TOTAL",
  "007",
  'a,"b";\tc\r\nd',
  "e\u0301",
  "n/a",
  "#N/A",
  "\u00a0x\ufeff",
  "Twin",
  "Twin",
];
const TEXTS = [
  ...AWKWARD,
  ...fc.sample(fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }), { seed: SEED, numRuns: 6 }),
].filter((text) => !text.includes("\0"));
const AMOUNTS = fc.sample(fc.maxSafeNat(), { seed: SEED, numRuns: TEXTS.length });
const TYPE = {
  key: "kit",
  name: "Kit",
  properties: [
    { key: "id", type: "text" },
    { key: "constructor", type: "number" },
    { key: "on", type: "boolean" },
    { key: "ON", type: "choice", choices: ["=a", "n/a", "A", "a"] },
    { key: "at", type: "date_time" },
  ],
};
const inputFor = (kind) => (kind === "records" ? { objectTypeKey: TYPE.key } : {});

let source;
beforeAll(async () => {
  source = await importingWorkspace(server);
  await source.ok("object_type_create", TYPE);
  const newStages = [{ name: "Won" }, { name: "Signed", type: "won" }, { name: "Gone", type: "lost" }];
  const { pipeline, stages } = await source.ok("crm_create_pipeline", {
    name: "Sales Pipeline",
    stages: newStages,
  });
  const { run } = await source.ok("lead_factory_create_run", { name: "Fair" });
  for (const [at, text] of TEXTS.entries()) {
    // Only a field that is not required may be blank.
    const name = isBlank(text) ? `${text}blank${text}` : text;
    const one = (...values) => values[at % values.length];
    const [details, currency] = [{ [text]: [text, at / 3, null] }, one("EUR", "JPY", "KWD")];
    const { client } = await source.ok("crm_create_client", {
      name,
      status: one("active", "archived", "prospect"),
      details,
    });
    const clientId = one(client.id, client.id, client.id, null);
    const { deal } = await source.ok("crm_create_deal", {
      name,
      clientId,
      details,
      stageId: one(...stages).id,
      value_cents: one(AMOUNTS[at], null),
      currency: one(currency, currency, null),
      close_date: one("1900-02-03", null),
    });
    if (at % 5 === 0) await source.ok("crm_update_deal", { dealId: deal.id, status: "archived" });
    const status = one("sent", "paid", "draft", "void", "sent");
    const { invoice } = await source.ok("finance_create_invoice", {
      invoice_number: name + (TEXTS.indexOf(text) < at ? at : ""),
      customer_name: name,
      clientId,
      currency,
      status,
      total_cents: AMOUNTS[at],
      due_date: "2026-01-02",
      customer_email: one("+a@example.com", null),
    });
    if (status === "sent" && AMOUNTS[at] > 0)
      await source.ok("finance_record_payment", {
        invoice_id: invoice.id,
        amount_cents: one(1, AMOUNTS[at]),
      });
    const { lead } = await source.ok("lead_factory_create_lead", {
      name,
      score: at,
      phone: one(text, "", null),
      run_id: run.id,
      details,
    });
    if (at % 2)
      await source.ok("lead_factory_update_lead_stage", {
        lead_id: lead.id,
        pipeline_id: pipeline.id,
        stage_id: one(...stages).id,
      });
    await source.ok("prospect_create", {
      name,
      source: text,
      email: one("a@example.com", null),
      status: one("design_partner", "new"),
      booked: one(true, false),
      details,
    });
    const properties = {
      id: one(name, "", null),
      constructor: one(-1.125, 1e21, 1e-7, 0),
      on: one(true, false),
      ON: one(...TYPE.properties[3].choices),
      at: "2026-03-01T23:59:59.123Z",
    };
    await source.ok("record_create", { objectTypeKey: TYPE.key, properties });
  }
}, 60_000);

/** Every row as the list tools give it, with each link as what it points at. */
async function contentOf(workspace) {
  const named = new Map();
  const plain = ({ id, created_at, updated_at, ...row }) => {
    const text = JSON.stringify(row, (_, value) => named.get(value) ?? value);
    named.set(id, text);
    return text;
  };
  for (const table of ["crm_pipelines", "crm_stages", "crm_lead_runs"])
    for (const { id, name } of await workspace.rows(table)) named.set(id, name);
  const lists = [
    "crm_list_clients",
    "crm_list_deals",
    "finance_list_invoices",
    "lead_factory_list_leads",
    "prospect_list",
    "records_list",
  ];
  const content = {};
  for (const [at, list] of lists.entries())
    content[list] = (await workspace.all(list, inputFor(KINDS[at]))).map(plain).sort();
  return content;
}

describe.each(["csv", "json"])("an export as %s", (format) => {
  test("gives the same records in an empty workspace", async () => {
    const target = await importingWorkspace(server);
    await target.ok("object_type_create", TYPE);
    // Deals come before their clients in one of the two.
    for (const kind of format === "csv" ? KINDS : KINDS.toReversed()) {
      const { error, problems } = await target.import(
        kind,
        await source.export(kind, { format, ...inputFor(kind) }),
        inputFor(kind),
      );
      expect({ kind, error, problems }).toEqual({ kind, error: null, problems: [] });
    }
    const content = await contentOf(target);
    expect(content.crm_list_deals.length).toBeGreaterThan(AWKWARD.length / 2);
    expect(content).toEqual(await contentOf(source));
  });

  test.each(KINDS)("of %s changes nothing where it came from", async (kind) => {
    const { counts } = await source.import(
      kind,
      await source.export(kind, { format, ...inputFor(kind) }),
      inputFor(kind),
    );
    expect(counts).toMatchObject({ rows: TEXTS.length, unchanged: TEXTS.length });
  });
});

test.each([
  ["deals", "value", [" 2", "EUR 2", "JPY 0"]],
  ["invoices", "total", ["EUR 2", "JPY 0", "KWD 4"]],
])(
  "%s exported in the main unit have decimals under %s, and come back the same",
  async (kind, header, decimals) => {
    const file = await source.export(kind, { amounts: "main_unit" });
    const rows = parse(file, { bom: true, columns: true }).filter((row) => row[header] !== "");
    const places = new Set(rows.map((row) => `${row.currency} ${row[header].split(".")[1]?.length ?? 0}`));
    expect([...places].sort()).toEqual(decimals);
    expect(Object.keys(rows[0]).join()).not.toContain("cents");

    const [target, listed] = [
      await importingWorkspace(server),
      kind === "deals" ? "crm_list_deals" : "finance_list_invoices",
    ];
    expect((await target.import(kind, file)).problems).toEqual([]);
    const amountsIn = async (workspace) =>
      (await workspace.all(listed))
        .map((row) => `${row[`${header}_cents`]} ${row.paid_cents} ${row.currency}`)
        .sort();
    expect(await amountsIn(target)).toEqual(await amountsIn(source));
  },
);

test("no cell of a CSV export starts a formula", async () => {
  const cells = parse(await source.export("leads"), { bom: true }).flat();
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

test("an export names no link that its caller may not read", async () => {
  const caller = await source.key({ scopes: ["finance.invoices.read"] });
  const { file, warnings } = await caller.ok("finance_export_invoices", { format: "json" });
  expect(new Set(JSON.parse(await download(file)).map(({ client }) => client))).toEqual(new Set([null]));
  expect(warnings[0]).toMatch(/^client is left empty/);
});

test("an export of more than one page, or of nothing, has each row once, in order", async () => {
  const workspace = await importingWorkspace(server);
  expect(
    await workspace.import("clients", await workspace.export("clients", { format: "json" })),
  ).toMatchObject({ status: "completed" });
  const names = Array.from({ length: 2000 }, (_, at) => `Client ${at}`);
  await workspace.import("clients", `Name\n${names.join("\n")}`);
  expect(JSON.parse(await workspace.export("clients", { format: "json" })).map(({ name }) => name)).toEqual(
    names,
  );
});
