import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { day, pluck } from "../support.ts";

const server = useServer();

test("the list filters by status, due date and text", async () => {
  const workspace = await server.workspace();
  for (const item of [
    { title: "Late", due_date: day(-1) },
    { title: "Today", due_date: day(0), status: "in_progress" },
    { title: "Done", due_date: day(-1), status: "done" },
    { title: "Undated", description: "Order the VINYL" },
  ]) {
    await workspace.ok("work_item_create", item);
  }
  const titles = async (filters) => pluck(await workspace.all("work_item_list", filters), "title");

  expect(await titles({ status: "open" })).toEqual(["Undated", "Today", "Late"]);
  expect(await titles({ status: "overdue" })).toEqual(["Late"]);
  expect(await titles({ status: "done" })).toEqual(["Done"]);
  expect(await titles({ due_by: day(-1) })).toEqual(["Done", "Late"]);
  expect(await titles({ search: "vinyl" })).toEqual(["Undated"]);
});

test("an update clears what is null and keeps what is left out", async () => {
  const workspace = await server.workspace();
  const { work_item } = await workspace.ok("work_item_create", {
    title: "Proofs",
    description: "Two",
    due_date: day(1),
  });
  const changed = await workspace.ok("work_item_update", { work_item_id: work_item.id, due_date: null });
  expect(changed.work_item).toMatchObject({ title: "Proofs", description: "Two", due_date: null });
});
