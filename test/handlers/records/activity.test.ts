import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { linksOn } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("Activity and an undo's card name a typed record by its type and its first text", async () => {
  const workspace = await server.workspace();
  const properties = [
    { key: "note", type: "text" },
    { key: "plate", type: "text", required: true, label: "Number plate" },
    { key: "seat_count", type: "integer" },
  ];
  await workspace.ok("object_type_create", { key: "van", name: "Van", properties });
  const values = { note: "Dented", plate: "AB-12", seat_count: 3 };
  const { record } = await workspace.ok("record_create", { objectTypeKey: "van", properties: values });
  const browser = await consoleOf(server, workspace);

  const changes = await browser.open(`/activity/changes?record_id=${record.id}`);
  expect(changes.text).toContain('Van "AB-12" was added');
  for (const value of ["Number plate AB-12", "Seat count 3"]) expect(changes.text).toContain(value);
  expect(linksOn(changes, "Van &quot;AB-12&quot;")).toEqual([
    `/app/${workspace.org}/records/van/${record.id}`,
  ]);
  const card = await browser.act("/activity", "undo", { key_id: workspace.keyId });
  expect(card.text).toContain('Van "AB-12" is removed');
});
