import { join } from "node:path";
import { expect, test } from "vitest";
import { diffContracts } from "../../../codegen/diff/diff.ts";
import { readSides } from "../../../codegen/diff/sides.ts";
import { generateIn } from "../../support/catalogs.ts";
import { copyOf, folderWithPackage, PACKAGE_ROOT, writeFiles } from "../../support/folders.ts";
import { filesOf } from "../resources/projects.ts";

const text = { type: "string" };

test("a resource's tools are compared as any others, and a declared rename still breaks callers", async () => {
  const first = folderWithPackage(filesOf({ van: { fields: { plate: text } } }));
  await generateIn(first);
  async function findingsAfter(van) {
    const root = writeFiles(copyOf(first), filesOf({ van }));
    expect((await generateIn(root)).diagnostics).toEqual([]);
    const base = join(first, "generated/openapi.json");
    const { findings } = diffContracts(await readSides({ base }, () => ({ root, baseRoot: PACKAGE_ROOT })));
    const breaks = findings.filter(({ verdict }) => verdict === "breaking");
    return { all: findings.map(({ id }) => id), breaks: breaks.map(({ id }) => id) };
  }
  expect(await findingsAfter({ fields: { plate: { ...text, search: true }, note: text } })).toEqual({
    all: expect.arrayContaining(["output-added:Van:note", "input-added:van_list:search"]),
    breaks: [],
  });
  const renamed = { fields: { tag: { ...text, renamed_from: "plate" } }, operations: { delete: false } };
  expect((await findingsAfter(renamed)).breaks).toEqual([
    "output-removed:Van:plate",
    "input-removed:van_create:plate",
    "tool-removed:van_delete",
    "input-value-removed:van_list:fields.*=plate",
    "input-removed:van_update:plate",
    "input-removed:van_upsert:rows.*.plate",
  ]);
});
