import { expect, test } from "vitest";
import { approve } from "../../support/cards.ts";
import { partOf } from "../../support/undo.ts";
import { call, clientNames, eventually, mail, newInvoice, reached, useAgent } from "../agent/support.ts";

const { server, start, script } = useAgent();

const create = (name) => call("crm_create_client", { name });

test("a run is undone with its child, and its card says that a mail cannot be", async () => {
  const workspace = await server.workspace();
  const invoice = await newInvoice(workspace);
  await workspace.ok("finance_update_invoice", { invoice_id: invoice.id, status: "draft" });
  const child = script(create("Child's"), "Done.");
  const steps = [create("Parent's"), call("run_start", { goal: child.goal }), call(...mail(invoice))];
  const run = await start(workspace, [...steps, "Waiting.", "Waiting.", "Done.", "Done."]);
  await eventually(() => workspace.all("approval_list")).toHaveLength(1);
  await approve(server, workspace, (await workspace.all("approval_list"))[0]);
  await reached(workspace, run, "completed");
  await eventually(() => clientNames(workspace)).toContain("Child's");
  await workspace.ok("crm_create_client", { name: "The key's own" });

  const { approval } = await workspace.ok("change_propose_undo", { run_id: run.run_id });
  const card = (await workspace.ok("approval_get", { approval_id: approval.id })).approval;
  expect(partOf(card, "Cannot be undone")).toMatch(
    /^[^_]*invoice[^_]* \(once\)\. What went out cannot be called back\.$/m,
  );
  await approve(server, workspace, approval);
  await eventually(() => clientNames(workspace)).toEqual(["The key's own"]);
  const now = await workspace.ok("finance_get_invoice", { invoice_id: invoice.id });
  expect(now.invoice.status).toBe("sent");
});

test("the terms under which an invoice was mailed stay, and its other fields go back", async () => {
  const workspace = await server.workspace();
  const [key, invoice] = [await workspace.key(), await newInvoice(workspace)];
  await key.ok("finance_update_invoice", { invoice_id: invoice.id, total_cents: 150, external_id: "Mess" });
  await approve(server, workspace, (await key.ok(...mail(invoice))).approval);
  await approve(server, workspace, (await key.ok("change_propose_undo", { key_id: key.keyId })).approval);
  expect(await workspace.all("finance_list_invoices")).toMatchObject([
    { total_cents: 150, external_id: null },
  ]);
});

test("a run's import is still the run's after it has waited on a card", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ hourly_cap: 2 });
  const { artifact_id } = await workspace.upload("clients.csv", "name\nA\nB\nC\n");
  const { run_id } = await start(key, [call("crm_import_clients", { artifact_id }), "Done."]);
  await eventually(() => workspace.all("approval_list")).toHaveLength(1);
  await approve(server, workspace, (await workspace.all("approval_list"))[0]);
  await eventually(() => clientNames(workspace)).toHaveLength(3);
  await approve(server, workspace, (await workspace.ok("change_propose_undo", { run_id })).approval);
  expect(await clientNames(workspace)).toEqual([]);
});
