import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { linksOn, submit } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";
import { create, propose, publish, regenerate } from "./support.ts";

const server = useServer();
const framesOn = ({ html }) =>
  [...html.matchAll(/<iframe class="frame" sandbox="" src="([^"]+)"/g)].map(([, source]) => source);

test("a member makes a view once, and its card leads the owner to that version", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace, (await workspace.member()).email);
  const list = await browser.open("/views");
  const refused = await submit(browser, list, { prompt: "Open deals", name: "N".repeat(241) });
  expect(refused.text).toMatch(/The name is too long\. Keep it to 240 characters\..* Open deals/);
  const typed = { prompt: "Open deals", name: "<b>Deals</b>" };
  const [made, again] = [await submit(browser, list, typed), await submit(browser, list, typed)];
  expect(again.url).toBe(made.url);
  expect(made.text).toMatch(/<b>Deals<\/b> .* CRM overview .* This is version 1, a draft/);
  expect((await browser.act(made.url, "refresh")).text).toContain("The data has not changed.");

  const owner = await consoleOf(server, workspace);
  const card = await owner.open((await browser.act(made.url, "publish")).url);
  const [link] = linksOn(card, `${made.url}?version=1`);
  const frame = await owner.open(framesOn(await owner.open(link))[0]);
  expect(frame.text).toContain("CRM overview");
  expect(frame.headers.get("content-security-policy")).toMatch(/^sandbox; default-src 'none'/);
});

test("a view shows its waiting card in place of the button, until a newer version spoils the card", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const [view, other] = [
    await create(workspace, "shipment_tracking"),
    await create(workspace, "crm_overview"),
  ];
  const card = await propose(workspace, view);
  const page = await browser.open(`/views/${view.id}`);
  expect(page.text).toContain("Version 1 is waiting for an owner's approval");
  expect(linksOn(page, "Review the card")).toEqual([new URL(card.url).pathname]);
  expect(page.text).not.toMatch(/Propose publishing|[a-z]_[a-z]/);
  expect((await browser.open("/views")).text.match(/Waiting for approval/g)).toHaveLength(1);
  expect((await browser.open(`/views/${other.id}`)).text).not.toMatch(/waiting/i);

  await regenerate(workspace, view, [{ key: "PO-1" }]);
  expect((await browser.open(`/views/${view.id}`)).text).toMatch(/Propose publishing .*can no longer do so/);
  expect((await browser.open("/views")).text).not.toContain("Waiting for approval");
});

test("the dashboard shows only what a card has published", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const viewer = await consoleOf(server, workspace, (await workspace.member({ role: "viewer" })).email);
  const shown = async () =>
    Promise.all(
      framesOn(await viewer.open("/dashboard")).map(async (source) => (await viewer.open(source)).html),
    );
  const view = await create(workspace, "shipment_tracking");
  const path = `/views/${view.id}`;
  expect((await viewer.act(path, "place", { placement: "dashboard" })).status).toBe(403);
  await browser.act(path, "place", { placement: "dashboard" });
  expect(await shown()).toEqual([]);
  expect((await viewer.open("/dashboard")).text).toContain("once an owner publishes it");

  await publish(server, workspace, view);
  await regenerate(workspace, view, [{ key: "Unapproved" }]);
  expect(await shown()).toEqual([view.content]);
  expect((await viewer.open(path)).text).toContain(
    "This is version 1, as published. The latest draft is version 2",
  );
  const history = await browser.open(linksOn(await browser.open(path), "History")[0]);
  expect(history.text).toMatch(/View "Show it\.".* Pinned to the dashboard/);
  expect(history.text).not.toMatch(/[a-z]_[a-z]/);
  await browser.act(path, "place", { placement: "generated" });
  expect(await shown()).toEqual([]);
});

test("a withheld version shows its reason, and one that is not there is not found", async () => {
  const workspace = await server.workspace();
  const { artifact } = await workspace.ok("artifact_create", { kind: "form", title: "Merger" });
  const { id } = await create(workspace, "knowledge_overview");
  await workspace.ok("artifact_share", { artifact_id: artifact.id, inheritance_mode: "restricted" });
  const browser = await consoleOf(server, workspace);
  for (const path of [`/views/${id}`, `/views/${id}/frame`]) {
    const { html } = await browser.open(path);
    expect([html.includes("no longer sees"), html.includes("Merger")]).toEqual([true, false]);
  }
  for (const path of [
    `/views/${id}?version=x`,
    `/views/${id}?version=2`,
    `/views/${artifact.id}`,
    "/views/x",
  ])
    expect((await browser.open(path)).status).toBe(404);
});
