import { expect, test } from "vitest";
import { testCatalog } from "../support/conformance.ts";
import { catalog } from "../support/projects.ts";

testCatalog(({ kind, title }) => kind === "permissions" || title === "does not exist for a key");

test("the contract names no tool that a key cannot call", () => {
  const contract = JSON.stringify(catalog.openApi());
  const hidden = [...catalog.tools.values()].filter(({ doors }) => !doors.includes("api"));
  expect(hidden.length).toBeGreaterThan(0);
  expect(hidden.map(({ name }) => name).filter((name) => contract.includes(name))).toEqual([]);
});
