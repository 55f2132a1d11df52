import { expect, test } from "vitest";
import { jobTransaction } from "../../../runtime/core/jobs/transaction.ts";
import { press, settled } from "../../support/cards.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const UNDECLARED = /fraud_score|_source|workspace_id/;

test("a column that the entry does not declare is in no answer, stored answer, continuation or event", async () => {
  const workspace = await server.workspace();
  const input = { title: "x".repeat(20_000), extra: { kept: { whole: true } } };
  const created = await workspace.call("lab_create_note", input, { idempotencyKey: "once" });
  const [stored] = await workspace.rows("lab_notes");
  expect(stored).toMatchObject({ fraud_score: 97, _source: "internal" });
  await server.services.database.transaction(workspace.id, async (transaction) =>
    jobTransaction(server.services, transaction, workspace.id).emit("note.created", stored),
  );

  const whole = await workspace.whole(created.data.continuation);
  expect(whole.note).toMatchObject(input);
  const replayed = await workspace.call("lab_create_note", input, { idempotencyKey: "once" });
  const listed = await workspace.ok("lab_list_notes");
  const answers = [created.text, whole, replayed.text, listed, await workspace.whole(listed.continuation)];
  expect(JSON.stringify(answers)).not.toMatch(UNDECLARED);
  expect((await workspace.rows("svc_outbox")).map(({ data }) => data)).toEqual([
    { id: stored.id },
    { id: stored.id },
  ]);
});

test("nor is it in a card's result, even one that was stored with it", async () => {
  const workspace = await server.workspace();
  const { note } = await workspace.ok("lab_create_note", { title: "Old" });
  const { approval } = await workspace.ok("lab_propose_note_rename", { note_id: note.id, title: "New" });
  await press(server, workspace, approval, "approve");
  await server.runJobs(workspace, "svc.execute_card");
  const [{ result }] = await workspace.rows("svc_cards");
  expect(result).toEqual({ note: { ...note, title: "New", updated_at: expect.any(String) } });

  const leaky = { note: { ...result.note, fraud_score: 97 } };
  await server.sql("update svc_cards set result = $2 where id = $1", approval.id, leaky);
  expect((await settled(workspace, approval)).result).toEqual(result);
});
