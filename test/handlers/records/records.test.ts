import { beforeEach, describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { atOnce, outcomes, refusal, times } from "../support.ts";

const server = useServer();
const objectTypeKey = "thing";
const PROPERTIES = [
  { key: "name", type: "text", required: true },
  { key: "size", type: "integer" },
  { key: "weight", type: "number" },
  { key: "in_use", type: "boolean" },
  { key: "bought", type: "date" },
  { key: "seen", type: "date_time" },
  { key: "state", type: "choice", choices: ["good", "worn"] },
  { key: "constructor", type: "text" },
];

let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
  await workspace.ok("object_type_create", { key: objectTypeKey, name: "Thing", properties: PROPERTIES });
});

const create = (properties) => workspace.call("record_create", { objectTypeKey, properties });
const update = ({ id }, properties) =>
  workspace.call("record_update", { objectTypeKey, recordId: id, properties });
const list = async (input) =>
  (await workspace.all("records_list", { objectTypeKey, ...input })).map(({ properties }) => properties);

describe("values", () => {
  test("of every type read back, with times in UTC", async () => {
    const values = { name: "123", size: 0, weight: 1.5, in_use: false, bought: "2024-02-29", state: "worn" };
    await create({ ...values, seen: "2026-08-12T10:30:00+01:00" });
    expect(await list()).toEqual([{ ...values, seen: "2026-08-12T09:30:00.000Z" }]);
  });

  test.each([
    ["name", 5],
    ["name", null],
    ["size", "3"],
    ["size", 1.5],
    ["size", 2 ** 53],
    ["weight", "1"],
    ["in_use", 0],
    ["bought", "2026-02-30"],
    ["seen", "2026-08-12"],
    ["state", "Good"],
    ["state", ["good"]],
  ])("%s refuses %j by its path", async (key, value) => {
    const message = await refusal(create({ name: "Press", [key]: value }), "INVALID_FIELD");
    expect(message.match(/properties\.\w+/g)).toEqual([`properties.${key}`]);
    expect(await list()).toEqual([]);
  });

  test("every bad one is named", async () => {
    expect(await refusal(create({ size: "big", state: "new" }), "INVALID_FIELD")).toMatch(
      /^properties\.name is required.*properties\.size must.*properties\.state must be one of "good" or "worn"\.$/,
    );
  });

  test("an undeclared one is unknown, which wins over an invalid one", async () => {
    expect(await refusal(create({ szie: 1, weight: "x" }), "UNKNOWN_FIELD")).toBe(
      "Unknown field properties.szie. Did you mean size?",
    );
    expect(await refusal(create(JSON.parse('{"__proto__": 1}')), "UNKNOWN_FIELD")).toContain(
      "properties.__proto__",
    );
  });

  test("an update merges, and null removes any but a required one", async () => {
    const { record } = (await create({ name: "Press", size: 1, state: "good" })).data;
    expect((await update(record, { size: 2, state: null })).data.record.properties).toEqual({
      name: "Press",
      size: 2,
    });
    await refusal(update(record, { name: null }), "INVALID_FIELD");
  });

  test("racing updates of different properties all survive", async () => {
    const { record } = (await create({ name: "Press" })).data;
    const changes = { size: 1, weight: 2, in_use: true, bought: "2026-01-01", state: "good" };
    await Promise.all(Object.entries(changes).map(([key, value]) => update(record, { [key]: value })));
    expect(await list()).toEqual([{ name: "Press", ...changes }]);
  });

  test("too large for one answer are left out whole, and can be read in slices", async () => {
    const name = "word ".repeat(5000);
    const { data } = await create({ name });
    expect(data.record).not.toHaveProperty("properties");
    expect((await workspace.whole(data.continuation)).record.properties).toEqual({ name });
  });
});

test("search matches values as text, and never keys", async () => {
  const [press, ink] = [{ name: 'The "Big" Press', size: 417 }, { name: "100% ink" }];
  for (const properties of [press, ink]) await create(properties);
  expect(await list({ limit: 1, search: "" })).toEqual([press, ink]);
  for (const search of ['"big"', "41"]) expect(await list({ search })).toEqual([press]);
  expect(await list({ search: "%" })).toEqual([ink]);
  for (const search of ["name", "_", "{"]) expect(await list({ search })).toEqual([]);
});

describe("object types", () => {
  const without = (gone) => PROPERTIES.filter(({ key }) => key !== gone);
  const replacing = (definition) => [...without(definition.key), definition];
  const redefine = (properties) => workspace.call("object_type_update", { objectTypeKey, properties });

  test("a key is used once", async () => {
    const answers = await atOnce(4, () =>
      workspace.call("object_type_create", { key: "bare", name: "Bare" }),
    );
    expect(outcomes(answers)).toEqual([...times(3, "STATE_CONFLICT"), "ok"]);
    expect((await workspace.ok("record_create", { objectTypeKey: "bare" })).record.properties).toEqual({});
    expect(await list()).toEqual([]);
  });

  test("unsound definitions are named by their path", async () => {
    const properties = [
      { key: "a", type: "choice" },
      { key: "a", type: "text", choices: ["x"] },
    ];
    for (const call of [
      redefine(properties),
      workspace.call("object_type_create", { key: "b", name: "B", properties }),
    ]) {
      expect((await refusal(call, "INVALID_FIELD")).match(/properties\S+/g)).toEqual([
        "properties[0].choices",
        "properties[1].key",
        "properties[1].choices",
      ]);
    }
  });

  test.each([
    ["removing a property in use", without("size")],
    ["retyping a property in use", replacing({ key: "size", type: "text" })],
    ["dropping a choice in use", replacing({ key: "state", type: "choice", choices: ["worn"] })],
    ["requiring what a record lacks", replacing({ key: "weight", type: "number", required: true })],
    ["adding a required property", replacing({ key: "colour", type: "text", required: true })],
  ])("%s is refused, naming a record", async (_, properties) => {
    const { record } = (await create({ name: "Press", size: 1, state: "good" })).data;
    expect(await refusal(redefine(properties), "STATE_CONFLICT")).toContain(record.id);
  });

  test.each([
    ["removing an unused property", without("weight")],
    ["retyping an unused property", replacing({ key: "weight", type: "date" })],
    ["widening a type", replacing({ key: "size", type: "number" })],
    ["dropping an unused choice", replacing({ key: "state", type: "choice", choices: ["good", "new"] })],
    ["making choices of the text in use", replacing({ key: "name", type: "choice", choices: ["Press"] })],
    ["requiring what every record has", replacing({ key: "size", type: "integer", required: true })],
  ])("%s is allowed, and the record still fits", async (_, properties) => {
    const { record } = (await create({ name: "Press", size: 1, state: "good" })).data;
    expect((await redefine(properties)).data.object_type.properties).toMatchObject(properties);
    expect((await update(record, {})).data.record.properties).toEqual(record.properties);
  });

  test("no record gains a property as it is removed", async () => {
    const { record } = (await create({ name: "Press" })).data;
    for (let round = 0; round < 10; round++) {
      const answers = await Promise.all([update(record, { size: 1 }), redefine(without("size"))]);
      expect([
        ["STATE_CONFLICT", "ok"],
        ["UNKNOWN_FIELD", "ok"],
      ]).toContainEqual(outcomes(answers));
      await redefine(PROPERTIES);
      await update(record, { size: null });
    }
  });
});

describe("a list", () => {
  beforeEach(async () => {
    const rows = [
      { name: "émile", size: 10, weight: 0.1, bought: "2026-02-01", state: "worn", in_use: true },
      { name: "Zoe", size: 9, seen: "2026-08-12T23:30:00-05:00", state: "good" },
      { name: "adam", size: 10, weight: -2, bought: "2025-12-31", seen: "2026-08-13T01:00:00Z" },
      { name: "Bea" },
    ];
    for (const row of rows) await create(row);
  });
  const names = async (input) => (await list({ ...input, limit: 1 })).map(({ name }) => name).join(" ");

  test("is ordered by any property across its pages, with missing values last", async () => {
    for (const [order, expected] of Object.entries({
      "-created_at": "Bea adam Zoe émile",
      "properties.name": "adam Bea émile Zoe",
      "properties.size": "Zoe émile adam Bea",
      "-properties.size": "adam émile Zoe Bea",
      "properties.weight": "adam émile Zoe Bea",
      "-properties.seen": "Zoe adam Bea émile",
      "properties.state": "Zoe émile adam Bea",
      "properties.in_use": "émile Zoe adam Bea",
    }))
      expect(await names({ order }), order).toBe(expected);
  });

  test("is filtered by values and by ranges", async () => {
    expect(await names({ equal: { size: 10, state: "worn" } })).toBe("émile");
    expect(await names({ equal: { state: null } })).toBe("adam Bea");
    expect(await names({ from: { size: 10 }, to: { bought: "2026-01-01" } })).toBe("adam");
    expect(await names({ from: { seen: "2026-08-13T04:00:00+02:00" } })).toBe("Zoe");
  });

  test("refuses an order, a filter or a cursor that does not fit", async () => {
    const { next_cursor: cursor } = await workspace.ok("records_list", { objectTypeKey, limit: 1 });
    for (const [input, message] of [
      [{ order: "properties.sise" }, "Did you mean properties.size?"],
      [{ equal: { sise: 1 } }, "Unknown field equal.sise."],
      [{ from: { size: "9" } }, "from.size must be an integer"],
      [{ to: { name: "M" } }, "to.name is no number, date or time."],
      [{ order: "properties.size", cursor }, "cursor is not one"],
      [{ order: "-created_at", cursor }, "cursor is not one"],
    ])
      expect((await workspace.call("records_list", { objectTypeKey, ...input })).error.message).toContain(
        message,
      );
  });
});
