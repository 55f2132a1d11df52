import { beforeEach, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { outcomes, pluck, refusal } from "../support.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
});

const at = (hour, offset = "Z") => `2026-08-12T${hour}:00:00${offset}`;
const create = (input) => workspace.call("calendar_event_create", { title: "Call", ...input });
const update = ({ id }, changes) => workspace.call("calendar_event_update", { event_id: id, ...changes });

test("events are listed by their start, whatever its offset", async () => {
  await create({ title: "Noon", starts_at: at(12) });
  await create({ title: "Ten", starts_at: at(15, "+05:00") });
  await create({ title: "Two", starts_at: at(14), status: "cancelled" });
  const titles = async (filters) =>
    pluck(await workspace.all("calendar_event_list", { ...filters, limit: 1 }), "title");

  expect(await titles({})).toEqual(["Ten", "Noon", "Two"]);
  expect(await titles({ since: at(12), until: at(14) })).toEqual(["Noon"]);
  expect(await titles({ status: "scheduled" })).toEqual(["Ten", "Noon"]);
});

test("an event cannot end before it starts", async () => {
  expect(await refusal(create({ starts_at: at(12), ends_at: at(13, "+02:00") }), "INVALID_FIELD")).toContain(
    "ends_at",
  );
  const { event } = (await create({ starts_at: at(12), ends_at: at(13) })).data;
  await refusal(update(event, { starts_at: at(14) }), "INVALID_FIELD");
  expect((await update(event, { starts_at: at(14), ends_at: null })).data.event.ends_at).toBeNull();
});

test("nor can two racing changes make it so", async () => {
  for (let round = 0; round < 8; round++) {
    const { event } = (await create({ starts_at: at(10), ends_at: at(16) })).data;
    const answers = await Promise.all([
      update(event, { starts_at: at(15) }),
      update(event, { ends_at: at(11) }),
    ]);
    expect(outcomes(answers)).toEqual(["INVALID_FIELD", "ok"]);
  }
});
