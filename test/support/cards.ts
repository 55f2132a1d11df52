import { expect } from "vitest";
import { callInConsole, consoleOf } from "./console.ts";
import { formOn } from "./forms.ts";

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

/** For a card that cannot work. The console must say so and leave it waiting. It is then approved anyway, and is given once it has run. */
export async function approveDespiteWarning(server, workspace, card) {
  const warning = await press(server, workspace, card, "approve");
  expect([warning.status, warning.text]).toEqual([
    409,
    expect.stringMatching(/would fail if.*Approve anyway/),
  ]);
  const { fields } = formOn(warning, "approve");
  const browser = await consoleOf(server, workspace);
  expect((await browser.act(card.url, "approve", { id: fields.id, warned: fields.warned })).status).toBe(200);
  return settled(workspace, card);
}

/** Approves without the console's look ahead, as when clicks race, and gives the card once it has run. */
export async function approveUnchecked(server, workspace, card) {
  const decision = { approval_id: card.id, decision: "approved" };
  await callInConsole(server, workspace, workspace.email, "approval_decide", decision);
  return settled(workspace, card);
}
