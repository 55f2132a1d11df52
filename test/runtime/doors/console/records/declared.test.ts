import { expect, test } from "vitest";
import { formOn, linksOn } from "../../../../support/forms.ts";
import { catalog } from "../../../../support/projects.ts";
import { useServer } from "../../../../support/server.ts";
import { errorsOn, signedIn } from "./support.ts";

// The fixture's fleet, as if a trip's currency were always yen, vans had no list, and a trip could be refunded.
const { "fleet.trip": trip, "fleet.van": van } = catalog.resources;
const create = catalog.tools.get("trip_create");
const { currency: _, ...inputs } = create.input.properties;
const { list: _list, ...unlisted } = van.operations;
const refunds = [];
const refund = {
  ...create,
  name: "fleet_trip_refund",
  input: {
    type: "object",
    required: ["trip_id", "refund_cents"],
    properties: {
      trip_id: { type: "string" },
      refund_cents: { type: "integer" },
      stop_id: { type: "string" },
      notes: { type: "string" },
      level: { type: "integer", enum: [1, 2] },
    },
  },
  validate: () => true,
  serialise: () => ({}),
  handler: async (input) => ({ count: refunds.push(input) }),
};
const server = useServer({
  catalog: {
    ...catalog,
    tools: new Map([
      ...catalog.tools,
      ["trip_create", { ...create, input: { ...create.input, properties: inputs } }],
      [refund.name, refund],
    ]),
    resources: {
      ...catalog.resources,
      "fleet.trip": {
        ...trip,
        fields: { ...trip.fields, currency: { ...trip.fields.currency, default: "JPY" } },
      },
      "fleet.van": { ...van, operations: unlisted },
    },
  },
});

test("an amount is in its declared currency, and a record without a list is referred to from its page", async () => {
  const { ok, open, follow, save, all } = await signedIn(server);
  const { van } = await ok("van_create", { plate: "LK21 ABC" });
  expect((await open("/trips/new")).text).toContain("Van cannot be chosen here.");
  const form = await follow(await open(`/vans/${van.id}`), "New trip");
  expect(errorsOn(await save(form, { code: "T-1", day: "0026-03-01" })).day).toContain(
    "Enter the whole year",
  );
  await save(form, { code: "T-1", fare_cents: "500" });
  expect(await all("trip_list")).toMatchObject([{ van_id: van.id, fare_cents: 500 }]);

  const { van: spare } = await ok("van_create", { plate: "SPARE" });
  expect((await save(await open(`/vans/${spare.id}/delete`))).text).toMatch(
    /^All records .*The van is deleted/,
  );
});

test("an action's amounts and references are typed as a record's are, and start empty", async () => {
  const { ok, open, follow, save } = await signedIn(server);
  const { van } = await ok("van_create", { plate: "LK21 ABC" });
  const { trip } = await ok("trip_create", {
    code: "T-1",
    van_id: van.id,
    currency: "EUR",
    notes: "The trip's own",
  });
  const { stop } = await ok("stop_create", { trip_id: trip.id, address: "Quay" });
  const form = await follow(await open(`/trips/${trip.id}`), "Refund");
  expect(form.text).toMatch(/Refund required In EUR\. Stop — Quay/);
  expect(formOn(form).fields.notes).toBe("");
  await save(form, { refund_cents: "480.50", stop_id: stop.id, level: "2" });
  expect(refunds).toEqual([{ trip_id: trip.id, refund_cents: 48_050, stop_id: stop.id, level: 2 }]);
  expect(linksOn(await open(`/stops/${stop.id}`), "Trip refund")).toEqual([]);
});
