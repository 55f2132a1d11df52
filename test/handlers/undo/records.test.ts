import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();
const objectTypeKey = "van";
const [PLATE, SEATS] = [
  { key: "plate", type: "text" },
  { key: "seats", type: "integer" },
];
const state = (...choices) => ({ key: "state", type: "choice", choices });

async function withVan() {
  const workspace = await undoingWorkspace(server);
  const type = { key: objectTypeKey, name: "Van", properties: [PLATE, state("new", "worn")] };
  await workspace.owner("object_type_create", type);
  const properties = { plate: "A", state: "new" };
  const recordId = (await workspace.owner("record_create", { objectTypeKey, properties })).record.id;
  const as = (call) => ({
    sets: (properties) => call("record_update", { objectTypeKey, recordId, properties }),
    declares: (...properties) => call("object_type_update", { objectTypeKey, properties }),
  });
  const read = async () => (await workspace.ok("record_get", { objectTypeKey, recordId })).record.properties;
  return { ...workspace, key: as(workspace.agent.ok), person: as(workspace.owner), read };
}

test("a typed record goes back property by property, and a search finds its old value", async () => {
  const { key, person, undo, read, all } = await withVan();
  await key.sets({ plate: "Mess", state: "worn" });
  await person.sets({ state: null });
  await undo();
  expect(await read()).toMatchObject({ plate: "A" });
  expect((await read()).state ?? null).toBeNull();
  expect(await all("records_list", { objectTypeKey, search: "Mess" })).toEqual([]);
  expect(await all("records_list", { objectTypeKey, search: "A" })).toHaveLength(1);
});

test("a value that its type no longer allows stays out, and the record's other properties go back", async () => {
  const { key, person, undo, read } = await withVan();
  await key.sets({ plate: "Mess", state: "worn" });
  await person.declares(PLATE, state("worn"));
  const { conflicts } = await undo();
  expect(conflicts).toMatchObject([{ fields: ["properties.state"] }]);
  expect(await read()).toEqual({ plate: "A", state: "worn" });
});

test("a property stays in its type once the owner has filled it in", async () => {
  const { key, person, undo, read } = await withVan();
  await key.declares(PLATE, state("new", "worn"), SEATS);
  await person.sets({ seats: 3 });
  expect((await undo()).counts).toMatchObject({ reverted: 0, conflicts: 1 });
  expect(await read()).toMatchObject({ seats: 3 });
});

test("a hidden type is not shown again once records have been written in it", async () => {
  const { agent, person, undo, member } = await withVan();
  const colleague = await member();
  await agent.ok("object_type_update", { objectTypeKey, name: "Mess", visible_to: ["owner"] });
  await person.sets({ plate: "A secret" });
  expect((await undo()).conflicts).toMatchObject([{ record_name: "Van", fields: ["visible_to"] }]);
  expect((await colleague.call("records_list", { objectTypeKey })).status).toBe(404);
});
