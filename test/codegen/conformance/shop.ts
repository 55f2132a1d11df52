// A project in which each tool named `sound_…` is right, and each other has the one fault that its name says.
import { stringify } from "yaml";

const text = { type: "string" };
const object = (properties, required = Object.keys(properties)) => ({ type: "object", required, properties });
const item = object({ item: object({ id: { type: "string", format: "uuid" }, name: text }) });
const named = { input: object({ name: { ...text, maxLength: 50 } }), output: item };
const anItem = { input: {}, from: { id: "sound_create.item.id" } };
const byId = { input: object({ id: text }), output: item, examples: [anItem] };
const renamed = [{ ...anItem, output: { item: { name: "New" } } }];
const plain = (output, examples = [{ input: {} }]) => ({
  input: { type: "object" },
  output: object(output),
  examples,
});
const describe = "describe: async ({ id }, ctx) => ({ summary: (await itemRows.get(ctx, id)).name })";
const GET = "async ({ id }, ctx) => ({ item: await itemRows.get(ctx, id) })";

const TOOLS = {
  sound_create: [
    "write",
    {
      ...named,
      errors: ["STATE_CONFLICT"],
      emits: ["item.made"],
      examples: [
        { input: { name: "Rye" }, output: { item: { name: "Rye" } } },
        { input: { name: "Taken" }, error: "STATE_CONFLICT" },
      ],
    },
    `async (input, ctx) => {
      if (input.name === "Taken") throw ctx.error("STATE_CONFLICT", "Taken.");
      ctx.emit("item.made", { count: 1 });
      return { item: await itemRows.insert(ctx, input) };
    }`,
  ],
  sound_label: [
    "write",
    { ...named, undo: "full", roles: ["member"], examples: [{ input: { name: "Rye" } }] },
    "async (input, ctx) => ({ item: await labelRows.insert(ctx, input) })",
  ],
  sound_label_on_card: [
    "propose",
    { ...named, undo: "full", examples: [{ input: { name: "Rye" } }] },
    `{ describe: async () => ({ summary: "Label" }), execute: async (input, ctx) => ({ item: await labelRows.insert(ctx, input) }) }`,
  ],
  sound_idle: ["write", { ...plain({}), undo: "full" }, "async () => ({})"],
  sound_get_as_admin: ["read", { ...byId, roles: ["admin"], scope: "shop.admin.read" }, GET],
  sound_get_by_route: [
    "read",
    { ...byId, http: { method: "GET", path: "/v1/items/{id}", status: 200 } },
    GET,
  ],
  sound_rename: [
    "propose",
    { ...byId, examples: renamed },
    `{ ${describe}, execute: async ({ id }, ctx) => ({ item: await itemRows.update(ctx, id, { name: "New" }) }) }`,
  ],
  sound_mail: [
    "propose",
    { ...byId, outward: true },
    `{ ${describe}, execute: async () => writeFileSync("mailed", ""), commit: async ({ id }, _, ctx) => ({ item: await itemRows.get(ctx, id) }) }`,
  ],
  sound_read_file: [
    "read",
    {
      input: object({ file: text }),
      output: object({ length: { type: "integer" } }),
      examples: ["here.txt", "absent.txt"].map((name) => ({
        input: {},
        from: { file: `upload:${name}` },
        output: { length: 36 },
      })),
    },
    "async ({ file }) => ({ length: file.length })",
  ],
  sound_settings: [
    "read",
    plain({ seen: text }, [{ input: {}, output: { seen: "from the file, own address, undefined" } }]),
    `async (_, { settings }) => {
      console.log("A handler prints this.");
      const address = settings.SHOP_URL.startsWith(settings.publicUrl) ? "own address" : settings.SHOP_URL;
      return { seen: [settings.SHOP_NAME, address, String(process.env.REAL_SERVICE)].join(", ") };
    }`,
  ],
  sound_awkward: [
    "read",
    {
      input: object({
        code: { ...text, pattern: "^(?=.*\\d)[a-z\\d]{30}$" },
        sum: { $ref: "types.yaml#/Sum" },
      }),
      output: { type: "object" },
    },
    "async () => ({})",
  ],
  sound_private: ["read", { ...plain({}), doors: ["console"], scope: undefined }, "async () => ({})"],

  wrong_output: [
    "read",
    plain({ n: { type: "integer" } }, [{ input: {}, output: { n: 1 } }]),
    "async () => ({ n: 2 })",
  ],
  no_refusal: [
    "read",
    { ...plain({}, [{ input: {} }, { input: {}, error: "STATE_CONFLICT" }]), errors: ["STATE_CONFLICT"] },
    "async () => ({})",
  ],
  wrong_type: ["read", plain({ n: { type: "integer" } }), 'async () => ({ n: "one" })'],
  wrong_event: [
    "write",
    { ...plain({}), emits: ["item.made"] },
    'async (_, ctx) => (ctx.emit("item.made", { count: "one" }), {})',
  ],
  failing_card: [
    "propose",
    byId,
    `{ ${describe}, execute: async () => { throw new Error("The card's own fault"); } }`,
  ],
  idle_card: ["propose", { ...byId, examples: renamed }, `{ ${describe}, execute: ${GET} }`],
  refuses_members: [
    "read",
    plain({}),
    'async (_, ctx) => { if (ctx.member.role === "member") throw ctx.error("FORBIDDEN", "No."); return {}; }',
  ],
  ignores_id: ["read", { ...byId, output: { type: "object" } }, "async () => ({})"],
  writes_for_any_id: [
    "write",
    byId,
    'async (_, ctx) => ({ item: await itemRows.insert(ctx, { name: "Copy" }) })',
  ],
  caches_for_all: [
    "read",
    plain({ ids: text }),
    "async (_, ctx) => { seen.push(...(await ctx.db.select().from(items)).map(({ id }) => id)); return { ids: seen.slice(-9).join() }; }",
  ],
  crashes_on_long_text: [
    "read",
    { input: object({ name: text }), output: { type: "object" }, examples: [{ input: { name: "Rye" } }] },
    'async ({ name }) => { if (name.length > 5) throw new RangeError("Too long for me"); return {}; }',
  ],
  claims_undo: [
    "write",
    { ...named, undo: "full", examples: [{ input: { name: "Rye" } }] },
    "async (input, ctx) => (await labelRows.insert(ctx, input), { item: await itemRows.insert(ctx, input) })",
  ],
  stub: ["read", plain({}), 'async () => { throw notImplemented("stub"); }'],
};

const RISKS = { read: "R0", write: "R1", propose: "R3" };
const yaml = (value) => stringify(value, { aliasDuplicateObjects: false });
const sum = (tag) => object({ op: { const: tag }, left: { $ref: "#/Sum" }, right: { $ref: "#/Sum" } });

export const SHOP = {
  "package.json": '{ "type": "module" }',
  ".env.test": "SHOP_NAME=from the file\n",
  "test/files/here.txt": "Here.",
  "catalog/api.yaml": "project: shop\nbuiltins: [artifacts]\n",
  "catalog/scopes.yaml": yaml(
    Object.fromEntries(
      ["items.read", "items.write", "items.propose", "admin.read"].map((name) => [
        `shop.${name}`,
        { description: "A scope." },
      ]),
    ),
  ),
  "catalog/events.yaml": yaml({
    "item.made": { module: "shop", description: "An event.", data: object({ count: { type: "integer" } }) },
  }),
  "catalog/shop/module.yaml": yaml({
    description: "A shop.",
    settings: {
      SHOP_NAME: { ...text, description: "Its name.", required: true },
      SHOP_URL: {
        ...text,
        format: "uri",
        description: "Its supplier.",
        required: true,
        examples: ["https://supplier.invalid"],
      },
      SHOP_BANK: { ...text, description: "Its bank.", default: "https://bank.invalid" },
      SHOP_KEY: { ...text, pattern: "^sk_[a-z]{8}$", description: "Its key.", required: true, secret: true },
    },
  }),
  "catalog/shop/types.yaml": yaml({
    Sum: { discriminator: { propertyName: "op" }, oneOf: [object({ op: { const: "one" } }), sum("add")] },
  }),
  "handlers/shop/tables.ts": `import { rowsOf, workspaceTable } from "svc";
import { text } from "svc/drizzle/pg-core";
export const items = workspaceTable("shop_items", { name: text().notNull() });
export const itemRows = rowsOf(items, { noun: "item" });
export const labels = workspaceTable("shop_labels", { name: text().notNull() });
export const labelRows = rowsOf(labels, { noun: "label" });`,
  "handlers/shop/jobs/index.ts": `import { historyOf } from "svc";
import { labels } from "../tables.ts";
export const jobs = [];
const heading = { resource: "shop.label", labels: { one: "label", many: "labels" } };
export const histories = [historyOf(labels, { ...heading, readers: ["sound_get_by_route"], fields: ["name"] })];`,
};

for (const [name, [effect, entry, handler]] of Object.entries(TOOLS)) {
  const governance = {
    scope: `shop.items.${effect}`,
    risk: RISKS[effect],
    roles: ["owner", "member"],
    effect,
  };
  SHOP[`catalog/shop/${name}.yaml`] = yaml({ name, description: "A tool.", ...governance, ...entry });
  SHOP[`handlers/shop/${name}.ts`] = `import { writeFileSync } from "node:fs";
import { notImplemented } from "svc";
import { itemRows, items, labelRows } from "./tables.ts";
const seen = [];
export const handler = ${handler};`;
}
