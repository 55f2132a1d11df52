import { drizzleOver } from "../../runtime/storage/drizzle.ts";
import { runJobs } from "../../runtime/testing/jobs.ts";
import { callInConsole } from "./console.ts";
import { importingWorkspace } from "./imports.ts";

/** A workspace on a server without a worker, with an `agent` whose key's changes a test undoes, and an `owner` in the console. */
export async function undoingWorkspace(server) {
  const workspace = await importingWorkspace(server);
  const agent = await workspace.key({ name: "Agent" });
  const owner = (tool, input = {}) => callInConsole(server, workspace, workspace.email, tool, input);
  const cardOf = async ({ id }) => (await owner("approval_get", { approval_id: id })).approval;
  const work = (name) => runJobs(server.services, workspace.id, { name });

  /** Gives the card as the owner sees it. */
  const propose = async (input = { key_id: agent.keyId }) =>
    cardOf((await workspace.ok("change_propose_undo", input)).approval);

  /** Approves the card, and gives it once its undo has ended. */
  async function approve(card) {
    await owner("approval_decide", { approval_id: card.id, decision: "approved" });
    await work();
    return cardOf(card);
  }

  /** Gives the undo's report. */
  const undo = async (input) => (await approve(await propose(input))).result.undo;

  /** Plain Drizzle in a transaction of its own. */
  const write = (change, author) =>
    server.services.database.transaction(workspace.id, async (transaction) => {
      if (author) transaction.setAuthor(author);
      return change(drizzleOver(transaction));
    });

  /** A table's rows, but for the time of their last change. */
  const stored = async (table) => (await workspace.rows(table)).map(({ updated_at, ...row }) => row);
  return { ...workspace, agent, owner, cardOf, work, propose, approve, undo, write, stored };
}

/** The text of a card's part. */
export const partOf = (card, label) => card.preview.find((part) => part.label.startsWith(label))?.text;
