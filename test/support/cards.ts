import { expect } from "vitest";
import { consoleOf } from "./console.ts";

const OPEN_STATES = ["approved", "executing"];

/** The card as `caller` sees it, once it has stopped running. */
export async function settled(caller, { id }) {
  const read = async () => (await caller.ok("approval_get", { approval_id: id })).approval;
  await expect
    .poll(async () => OPEN_STATES.includes((await read()).state), { timeout: 30_000, interval: 20 })
    .toBe(false);
  return read();
}

/** Presses a button on the card's page, as the workspace's owner unless `email` names someone else. */
export async function press(server, workspace, card, action, { email, ...fields } = {}) {
  return (await consoleOf(server, workspace, email)).act(card.url, action, { id: card.id, ...fields });
}

/** Approves as the owner, and gives the card once it has run. */
export async function approve(server, workspace, card) {
  expect((await press(server, workspace, card, "approve")).status).toBe(200);
  return settled(workspace, card);
}
