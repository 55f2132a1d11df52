import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf } from "../../support/catalogs.ts";
import { folderWithPackage, writeFiles } from "../../support/folders.ts";
import { svc } from "../../support/processes.ts";
import { filesOf } from "./projects.ts";

// These start the command, because the test runner loads a project's source in its own way.
test.each(["module", "commonjs"])(
  "a hand-written %s table refers to a resource that is not generated yet",
  async (type) => {
    const project = (noun, keys) => ({
      ...filesOf({
        [noun]: { fields: { plate: { type: "string" } }, ...keys },
        tables: `import { ${noun}s } from "../../generated/resources/shop.ts";
        export const logs = workspaceTable("shop_logs", { of: pg.uuid() }, (t) => [references(t.of, ${noun}s)]);`,
      }),
      "package.json": JSON.stringify({ type }),
    });
    const root = folderWithPackage(project("van"));
    async function codesOf(...flags) {
      const { stdout } = await svc(["generate", "--json", ...flags], { cwd: root });
      return [...new Set(JSON.parse(stdout).diagnostics.map(({ code }) => code))];
    }
    expect(await codesOf()).toEqual([]);
    expect(contentsOf(root)["handlers/migrations/0001_initial.sql"]).toContain(
      'REFERENCES "public"."shop_vans"',
    );

    rmSync(join(root, "catalog/shop/van.resource.yaml"));
    const undeclared = contentsOf(writeFiles(root, project("truck")));
    expect(await codesOf()).toEqual(["migration-drops-data"]);
    expect(contentsOf(root)).toEqual(undeclared);

    const declared = contentsOf(writeFiles(root, project("truck", { renamed_from: "shop_vans" })));
    expect(await codesOf("--check")).toEqual(["stale-output", "migration-missing"]);
    expect(contentsOf(root)).toEqual(declared);
    expect(await codesOf()).toEqual([]);
    expect(contentsOf(root)["handlers/migrations/0002_shop_vans.sql"]).toMatch(/^(?:.* RENAME .*\n)+$/);
  },
);
