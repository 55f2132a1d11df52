import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Page } from "../../runtime/storage/page.ts";
import { generateIn, smallProject, TOOL, TYPES, toolYaml } from "../support/catalogs.ts";

const NAMED = '{ $ref: "types.yaml#/Named" }';
const row = { name: "A", fraud_score: 9, workspace_id: "w", _source: "s" };
const shown = { name: "A" };
const free = { a: { b: [null, row] }, toJSON: 1 };

/** By member: its schema, what the handler returns, and what may leave. */
const CASES = {
  named: [NAMED, row, shown],
  built_in: [
    '{ $ref: "svc:crm/types.yaml#/Client" }',
    { ...row, details: free },
    { ...shown, details: free },
  ],
  inline: ["{ type: object, properties: { name: { type: string } } }", row, shown],
  "odd name": [NAMED, row, shown],
  lists: [`{ type: array, items: { type: array, items: ${NAMED} } }`, [[row], []], [[shown], []]],
  nullable: [`{ anyOf: [${NAMED}, { type: "null" }] }`, null, null],
  not_null: [`{ anyOf: [{ type: string }, ${NAMED}] }`, row, shown],
  one_or_many: [`{ anyOf: [${NAMED}, { type: array, items: ${NAMED} }] }`, [row], [shown]],
  recursive: ['{ $ref: "types.yaml#/Tree" }', { ...row, children: [row] }, { ...shown, children: [shown] }],
  tagged: [
    '{ type: array, items: { $ref: "types.yaml#/Shape" } }',
    ["dot", "ring", "line"].map((kind) => ({ kind, size: 1, owner: row })),
    [
      { kind: "dot", size: 1 },
      { kind: "ring", size: 1 },
      { kind: "line", owner: shown },
    ],
  ],
  map: [`{ type: object, additionalProperties: ${NAMED} }`, { any: row }, { any: shown }],
  free_form: ["{ type: object, additionalProperties: true }", free, free],
  bare_object: ["{ type: object }", free, free],
  any_value: ["{ additionalProperties: true }", [free], [free]],
  partly_free: [
    `{ type: object, additionalProperties: true, properties: { owner: ${NAMED} } }`,
    { owner: row, other: row },
    { owner: shown, other: row },
  ],
  date: ["{ type: string }", new Date(0), "1970-01-01T00:00:00.000Z"],
  object_for_text: ["{ type: string }", row, undefined],
  list_for_object: [NAMED, [row], undefined],
  absent: [NAMED, undefined, undefined],
};

let serialisers;
beforeAll(async () => {
  const members = Object.entries(CASES).map(([name, [schema]]) => `${name}: ${schema}`);
  const root = smallProject({
    [TOOL]: toolYaml({
      output: `{ type: object, properties: { ${members} } }`.replace(/type: array/g, "$&, maxItems: 9"),
    }),
    "catalog/shop/shop_list.yaml": toolYaml({
      name: "shop_list",
      output: `{ type: object, required: [rows], properties: { rows: { type: array, items: ${NAMED} }, last: ${NAMED} } }`,
      page: "{ items: rows }",
    }),
    "catalog/shop/shop_ping.yaml": toolYaml({ name: "shop_ping" }),
    "catalog/events.yaml":
      'item.sold: { module: shop, description: Sold., data: { $ref: "shop/types.yaml#/Named" } }',
    [TYPES]: `
Named: { type: object, properties: { name: { type: string } } }
Tree: { type: object, properties: { name: { type: string }, children: { type: array, maxItems: 9, items: { $ref: "#/Tree" } } } }
Shape:
  discriminator: { propertyName: kind }
  oneOf:
    - { type: object, required: [kind], properties: { kind: { enum: [dot, ring] }, size: { type: integer } } }
    - { type: object, required: [kind], properties: { kind: { const: line }, owner: { $ref: "#/Named" } } }`,
  });
  expect((await generateIn(root)).diagnostics).toEqual([]);
  serialisers = await import(join(root, "generated/serialisers/shop.js"));
});

test.each(Object.entries(CASES))("only what is declared leaves: %s", (name, [, returned, expected]) => {
  const output = serialisers.outputs.shop_get_item({ [name]: returned, stray: 1 });
  expect(JSON.stringify(output)).toBe(JSON.stringify({ [name]: expected }));
});

test("so it is in a page's rows, a member made from them, an event and an output that declares nothing", () => {
  const { rows, last } = serialisers.outputs.shop_list({
    rows: new Page([row], true, () => "next"),
    last: () => row,
  });
  expect([rows.rows, rows.nextCursor(), last([])]).toEqual([[shown], "next", shown]);
  expect(serialisers.events["item.sold"](row)).toEqual(shown);
  expect(serialisers.outputs.shop_ping(row)).toEqual({});
});
