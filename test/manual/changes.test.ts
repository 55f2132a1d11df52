// The manual's examples that change a project which has been generated before.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, generateIn, smallProject } from "../support/catalogs.ts";
import { blocksIn } from "../support/manual.ts";
import { svc } from "../support/processes.ts";
import { save } from "./support/project.ts";

test("the van is limited, the break is accepted, and a field is renamed, as the manual shows", async () => {
  const cwd = smallProject();
  async function generateWith(...blocks) {
    for (const block of blocks) save(block, cwd);
    expect((await generateIn(cwd)).diagnostics).toEqual([]);
  }
  await generateWith(blocksIn("docs/modules.md")[0], blocksIn("docs/resources.md")[0]);
  cpSync(join(cwd, "generated/openapi.json"), join(cwd, "saved.json"));
  expect(JSON.parse(readFileSync(join(cwd, "saved.json"), "utf8")).info.title).toBe("Support desk");

  const [limit, finding, acceptance] = blocksIn("docs/contract-diff.md");
  await generateWith(limit, acceptance);
  const { code, stdout } = await svc(["diff", "--base", "saved.json", "--json"], { cwd });
  const breaks = JSON.parse(stdout).findings.filter(({ verdict }) => verdict === "breaking");
  // The update and the upsert break too, and have no record.
  expect(code).toBe(1);
  expect(breaks.filter(({ excused }) => excused).map(({ id }) => id)).toEqual([finding.text.trim()]);

  const [renamed, statements] = blocksIn("docs/migrations.md");
  await generateWith(renamed);
  const migrations = Object.values(contentsOf(join(cwd, "handlers/migrations"))).join("\n");
  for (const statement of statements.text.trim().split("\n")) expect(migrations).toContain(statement);
});
