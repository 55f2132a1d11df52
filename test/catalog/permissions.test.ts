import { expect, test } from "vitest";
import { testCatalog } from "../support/conformance.ts";
import { onPostgres } from "../support/postgres.ts";
import { catalog } from "../support/projects.ts";

// Each check runs once. A refusal comes before the tool's own queries, which examples.test.ts runs on both databases.
const reachesHandler = (title) => /^(?:runs for|stays open)/.test(title);

testCatalog(
  ({ kind, title }) =>
    (kind === "permissions" || title === "does not exist for a key") && reachesHandler(title) === onPostgres,
);

test("the contract names no tool that a key cannot call", () => {
  const contract = JSON.stringify(catalog.openApi());
  const hidden = [...catalog.tools.values()].filter(({ doors }) => !doors.includes("api"));
  expect(hidden.length).toBeGreaterThan(0);
  expect(hidden.map(({ name }) => name).filter((name) => contract.includes(name))).toEqual([]);
});
