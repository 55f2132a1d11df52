import { describe, expect, test } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { importingWorkspace } from "../../support/imports.ts";
import { onPostgres } from "../../support/postgres.ts";
import { useServer } from "../../support/server.ts";

describe.runIf(onPostgres)("an upsert that meets other writers", () => {
  const server = useServer();

  const waiters = async () =>
    (
      await server.sql(
        "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
      )
    ).length;

  /** Runs `statement` in a transaction, starts each call once the one before waits for a lock, and then commits. */
  async function behind(workspace, statement, ...calls) {
    const started = [];
    await server.services.database.transaction(workspace.id, async (transaction) => {
      await transaction.run(query(statement));
      for (const call of calls) {
        started.push(call());
        await expect.poll(waiters, { timeout: 4000, interval: 10 }).toBe(started.length);
      }
    });
    return Promise.all(started);
  }

  test.each([
    ["changed", "update fleet_vans set status = 'out', seats = 9", "updated"],
    ["deleted", "delete from fleet_vans", "created"],
    ["given another external_id", "update fleet_vans set external_id = 'other'", "created"],
  ])("saves the whole row if its record is %s meanwhile", async (_, statement, outcome) => {
    const workspace = await server.workspace();
    const row = { external_id: "v", plate: "P", status: "parked", seats: 2 };
    await workspace.ok("van_create", { ...row, seats: 1 });

    const [{ vans }] = await behind(workspace, statement, () => workspace.ok("van_upsert", { rows: [row] }));
    expect(await workspace.all("van_list", { external_id: "v" })).toMatchObject([row]);
    expect(vans).toMatchObject([{ outcome }]);
  });

  test("does not deadlock with an import of the same records", async () => {
    const workspace = await importingWorkspace(server);
    const rows = Array.from({ length: 40 }, (_, index) => ({ external_id: `${index}`, name: `C${index}` }));
    await workspace.ok("crm_upsert_clients", { rows });
    const file = ["Name,Status", ...rows.map(({ name }) => `${name},inactive`)].join("\n");
    const started = await workspace.start("clients", file);

    const [upserted, imported] = await behind(
      workspace,
      "select from crm_clients where name = 'C3' for update",
      () => workspace.ok("crm_upsert_clients", { rows: rows.map((row) => ({ ...row, status: "archived" })) }),
      () => workspace.finish(started),
    );
    expect([upserted.updated, imported.counts.updated]).toEqual([40, 40]);
  });

  test("does not deadlock with the voiding of a payment that it changes", async () => {
    const workspace = await server.workspace();
    const terms = { invoice_number: "1", customer_name: "A", currency: "EUR", total_cents: 100 };
    const { invoice } = await workspace.ok("finance_create_invoice", terms);
    const row = { external_id: "old", invoice_id: invoice.id, amount_cents: 10 };
    const { payment } = await workspace.ok("finance_record_payment", row);
    const rows = [
      { ...row, external_id: "new" },
      { ...row, reference: "Corrected" },
    ];

    const [upserted, voided] = await behind(
      workspace,
      "select from finance_invoices for update",
      () => workspace.ok("finance_upsert_payments", { rows }),
      () => workspace.ok("finance_void_payment", { payment_id: payment.id }),
    );
    expect(upserted).toMatchObject({ created: 1, updated: 1 });
    expect(voided.invoice.paid_cents).toBe(10);
  });

  test("does not deadlock with a move of its deal and a change to a pipeline", async () => {
    const workspace = await server.workspace();
    const stages = await workspace.all("crm_list_pipeline_stages");
    const { deal } = await workspace.ok("crm_create_deal", { name: "Signs", external_id: "d" });

    const [upserted, moved] = await behind(
      workspace,
      "select from crm_deals for update",
      () => workspace.ok("crm_upsert_deals", { rows: [{ external_id: "d", status: "won" }] }),
      () => workspace.ok("crm_move_deal_stage", { dealId: deal.id, stageId: stages[1].id }),
      () => workspace.ok("crm_update_pipeline_stage", { stageId: stages[2].id, name: "Offer" }),
    );
    expect([upserted.updated, moved.deal.stageId]).toEqual([1, stages[1].id]);
  });
});
