import { expect, test } from "vitest";
import { errorsOn, signedIn } from "../../runtime/doors/console/records/support.ts";
import { formOn } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("an owner defines a kind of record by the names of its fields", async () => {
  const { open, follow, save, all } = await signedIn(server);
  const rows = { "label.1": "Größe (2nd)", "required.1": "yes", "label.2": "状態", "type.2": "choice" };
  const form = await follow(await open("/records"), "New kind of record");
  const refused = await save(form, { ...rows, "label.3": "größe (2nd)", visible_to: ["admin"] });
  expect(Object.keys(errorsOn(refused))).toEqual(["name", "choices.2", "label.3"]);

  const list = await save(refused, { name: "Café kit", "choices.2": "Good\r\n\r\n Worn ", "label.3": "" });
  expect(list.url).toMatch(/\/records\/cafe_kit$/);
  expect(await all("object_type_list")).toMatchObject([
    {
      visible_to: ["owner", "admin"],
      properties: [
        { key: "gro_e_2_nd", label: "Größe (2nd)", type: "text", required: true },
        { key: "field", label: "状態", type: "choice", choices: ["Good", "Worn"] },
      ],
    },
  ]);
});

test("a change loses no value of a record, and no field that someone else has added", async () => {
  const { ok, open, save, all } = await signedIn(server);
  const properties = [
    { key: "serial_no", type: "text", required: false },
    { key: "state", type: "choice", choices: [" good"], required: false },
  ];
  await ok("object_type_create", { key: "kit", name: "Kit", properties });
  await ok("record_create", { objectTypeKey: "kit", properties: { serial_no: "S-1" } });
  const old = await open("/record-kinds/kit");
  expect((await save(old, { "label.serial_no": "" })).text).toContain(
    "“Serial no” cannot be removed while records have a value for it. Update those records first.",
  );

  expect(Object.keys(errorsOn(await save(old, { "label.serial_no": "state" })))).toEqual(["label.serial_no"]);
  expect((await save(await open("/record-kinds"), { name: "kit" })).text).toContain("of this name already");

  const theirs = [...properties, { key: "size", type: "integer", required: false }];
  await ok("object_type_update", { objectTypeKey: "kit", properties: theirs, visible_to: [] });
  const refused = await save(old, { "label.1": "Colour" });
  expect([refused.status, formOn(refused).fields["label.1"]]).toEqual([409, "Colour"]);
  await save(refused);
  const [type] = await all("object_type_list");
  expect(type.properties).toEqual([
    ...theirs,
    { key: "colour", label: "Colour", type: "text", required: false },
  ]);
  expect(type.visible_to).toEqual(["owner"]);
});
