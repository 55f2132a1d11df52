import { expect, test } from "vitest";
import { mergeProjects } from "../../../runtime/core/merge-projects.ts";
import { projects } from "../../support/projects.ts";

const [builtIn, fixture] = projects;
const changed = (contract) => ({ ...fixture, contract: { ...fixture.contract, ...contract } });
const withTool = (tool) => changed({ tools: [{ ...fixture.contract.tools[0], ...tool }] });

test.each([
  ["the project name svc", changed({ project: "svc" })],
  ["the module crm", changed({ modules: { crm: {} } })],
  ["the scope crm.clients.read", changed({ scopes: { "crm.clients.read": {} } })],
  ["the error NOT_FOUND", changed({ errors: { NOT_FOUND: {} } })],
  ["the type Client", changed({ types: { Client: {} } })],
  ["the tool whoami", withTool({ name: "whoami" })],
  ["the route POST /v1/crm/list_clients", withTool({ module: "crm", action: "list_clients" })],
])("two projects cannot both declare %s", (claim, project) => {
  expect(() => mergeProjects([builtIn, project])).toThrow(`both declare ${claim}.`);
});

test("a handler file without its export stops the start, by name", () => {
  const project = { ...fixture, handlers: { ...fixture.handlers, lab_get_note: {} } };
  expect(() => mergeProjects([builtIn, project])).toThrow(
    "handlers/lab/lab_get_note.ts must export `handler`.",
  );
});
