import { callInConsole } from "./console.ts";

/** Decides on a card as the owner, on a server without a worker, and gives the card once its jobs have run. */
export async function decideNow(server, workspace, { id }, decision = "approved", reason = undefined) {
  await callInConsole(server, workspace, workspace.email, "approval_decide", {
    approval_id: id,
    decision,
    reason,
  });
  for (const job of ["svc.execute_card", "svc.announce_closed_card"]) await server.runJobs(workspace, job);
  return (await workspace.ok("approval_get", { approval_id: id })).approval;
}

/** The records that count against the key's cap. */
export const usageOf = async (key) => (await key.ok("whoami")).key.hourly_usage;
