// No handler can get these checks to fail, since the runtime enforces what they hold. So here the server departs from the catalog.
import { expect, test } from "vitest";
import { checksFor } from "../../../codegen/conformance/index.ts";
import { resultOf } from "../../../codegen/conformance/run.ts";
import { harnessOver } from "../../support/conformance.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const CHANGES = {
  lab_create_note: { roles: ["owner", "admin", "member", "viewer"] },
  lab_get_note: { scope: null },
  lab_list_notes: { validate: () => true, risk: "R1" },
  workspace_member_list: { doors: ["api"], roles: [] },
};
const tools = new Map([...catalog.tools].map(([name, tool]) => [name, { ...tool, ...CHANGES[name] }]));
const server = useServer({ catalog: { ...catalog, tools } });

test.each([
  ["lab_create_note", "is forbidden to a viewer who has its scope", "it changed lab_notes"],
  ["lab_get_note", "is refused to an owner with every scope but its own", "should have been refused"],
  ["lab_get_note", "is forbidden to a member who is denied its module", "should have been refused"],
  ["lab_list_notes", "runs for an owner with just its scope", "Expected the receipt"],
  ["lab_list_notes", "refuses and names stray", "Expected 400 UNKNOWN_FIELD, and got"],
  ["workspace_member_list", "does not exist for a key", "Expected 404 NOT_FOUND, and got 403"],
])("%s fails the check that it %s", async (name, title, message) => {
  const tool = catalog.tools.get(name);
  const check = checksFor(catalog, [tool])(tool).find((check) => check.title === title);
  expect(await resultOf(harnessOver(server), tool, check)).toMatchObject({
    outcome: "failed",
    message: expect.stringContaining(message),
  });
});
