import { beforeAll, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { pluck } from "../support.ts";

const server = useServer();
let workspace;
beforeAll(async () => {
  workspace = await server.workspace();
  for (const prospect of [
    { name: "100% Yoga", source: "website", follow_up: true },
    { name: "Dental", status: "waitlist", source: "website", email: "desk@smiles.example.com" },
    { name: "Software", status: "design_partner", source: "__proto__", booked: true },
    { name: "Festival", status: "converted", source: "website", booked: true },
    { name: "Garage", status: "lost" },
  ]) {
    await workspace.ok("prospect_create", prospect);
  }
});

test.each([
  [{}, ["Garage", "Festival", "Software", "Dental", "100% Yoga"]],
  [{ view: "all" }, ["Garage", "Festival", "Software", "Dental", "100% Yoga"]],
  [{ view: "overview" }, ["Software", "Dental", "100% Yoga"]],
  [{ view: "waitlist" }, ["Dental"]],
  [{ view: "bookings" }, ["Festival", "Software"]],
  [{ view: "design_partners" }, ["Software"]],
  [{ view: "follow_ups" }, ["100% Yoga"]],
  [{ view: "bookings", status: "converted" }, ["Festival"]],
  [{ status: "no such status" }, []],
  [{ search: "%" }, ["100% Yoga"]],
  [{ search: "SMILES" }, ["Dental"]],
  [{ search: "website", view: "bookings" }, ["Festival"]],
])("the list for %j", async (filters, names) => {
  expect(pluck(await workspace.all("prospect_list", { ...filters, limit: 2 }), "name")).toEqual(names);
});

test("the stats count by status, flag and source", async () => {
  expect((await workspace.ok("prospect_stats")).stats).toEqual({
    total: 5,
    booked: 2,
    follow_up: 1,
    by_status: { new: 1, waitlist: 1, contacted: 0, qualified: 0, design_partner: 1, converted: 1, lost: 1 },
    by_source: [
      { source: "website", count: 3 },
      { source: "__proto__", count: 1 },
      { source: null, count: 1 },
    ],
  });
});
