import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../support/folders.ts";

const FIXTURE = join(PACKAGE_ROOT, "test/fixture");

const validatorIn = (root) =>
  new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(root, "generated/resource.schema.json"), "utf8")),
  );

test("an editor finds no fault with a resource that compiles", () => {
  const faults = [PACKAGE_ROOT, FIXTURE].flatMap((root) => {
    const validate = validatorIn(root);
    return readdirSync(join(root, "catalog"), { recursive: true })
      .filter((file) => file.endsWith(".resource.yaml"))
      .map((file) => (validate(parse(readFileSync(join(root, "catalog", file), "utf8"))) ? "" : file));
  });
  expect(new Set(faults)).toEqual(new Set([""]));
});

test.for([
  [{ fields: { a: { ref: "fleet.van" } } }, { fields: { a: { ref: "fleet.vam" } } }],
  [{ fields: { a: { ref: "member" } } }, { fields: { a: { ref: "members" } } }],
  [{ fields: { a: { items: { maxLength: 3 } } } }, { fields: { a: { items: { maxLenght: 3 } } } }],
  [
    { operations: { get: { scope: "fleet.trips.read" } } },
    { operations: { get: { scope: "fleet.trip.read" } } },
  ],
  [{ operations: { get: { errors: ["NOT_FOUND"] } } }, { operations: { get: { errors: ["MISSING"] } } }],
  [{ operations: { get: { emits: ["trip.created"] } } }, { operations: { get: { emits: ["trip.made"] } } }],
])("an editor knows the names in %j", ([sound, misspelt]) => {
  const validate = validatorIn(FIXTURE);
  const file = { resource: "van", description: "A van.", scope: "fleet.vans", fields: { a: {} } };
  expect([validate({ ...file, ...sound }), validate({ ...file, ...misspelt })]).toEqual([true, false]);
});
