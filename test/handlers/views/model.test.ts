import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { submit } from "../../support/forms.ts";
import { useModel } from "../../support/model.ts";
import { callerFor, useServer } from "../../support/server.ts";
import { refusal } from "../support.ts";
import { create, get, regenerate } from "./support.ts";

const model = useModel();
const server = useServer(() => ({ env: model.env({ SVC_MODEL_CONTEXT: 8192 }) }));
const withoutModel = useServer();

test("the model writes a view from the prompt and the data that its scope allows", async () => {
  const workspace = await server.workspace();
  await workspace.ok("artifact_create", { kind: "form", title: "Holiday request" });
  await workspace.ok("artifact_create", { kind: "form", title: "Grievance", inheritance_mode: "restricted" });
  const requests = model.script(
    "As a list",
    "Here it is:\n```html\n<ul><li>Holiday\0 request</li></ul>\n```\nEnjoy!",
  );
  const view = await create(workspace, "knowledge_overview", { prompt: "As a list" });

  expect(view).toMatchObject({ origin: "ai", producing_model: "scripted", status: "draft", locked: true });
  expect(view.content).toContain("<body><ul><li>Holiday\ufffd request</li></ul><footer>Written by scripted");
  expect(requests).toMatchObject([{ tools: [], said: [expect.stringContaining("Holiday request")] }]);
  expect(requests[0].said[0]).not.toContain("Grievance");
});

test("it is asked again only when the data has changed, and is sent no more than it can hold", async () => {
  const workspace = await server.workspace();
  const requests = model.script("Late ones", "<p>First</p>", "<p>Second</p>");
  const view = await create(workspace, "shipment_tracking", { prompt: "Late ones" });
  expect([(await regenerate(workspace, view)).changed, requests.length]).toEqual([false, 1]);

  const shipments = Array.from({ length: 500 }, (_, index) => ({ key: `PO-${index}`, status: "late" }));
  expect((await regenerate(workspace, view, shipments)).view).toMatchObject({
    version: 2,
    origin: "ai",
    content: expect.stringContaining("Second"),
  });
  expect(requests[1].said[0]).toContain('"total":500');
  expect(requests[1].said[0].length).toBeLessThan(8192);

  const { view: plain } = await regenerate(callerFor(withoutModel.url, workspace.token), view, [
    { key: "Last" },
  ]);
  expect(plain).toMatchObject({
    origin: "remix",
    producing_model: null,
    content: expect.stringContaining("Last"),
  });
});

test("a view from a template is refreshed from it, with a model set too", async () => {
  const workspace = await server.workspace();
  const view = await create(workspace, "shipment_tracking", { use_template: true });
  expect((await regenerate(workspace, view, [{ key: "A" }])).view).toMatchObject({
    origin: "remix",
    producing_model: null,
  });
});

test("a slow model's version does not overwrite one that was saved meanwhile", async () => {
  const workspace = await server.workspace();
  const overtaken = async () => {
    await regenerate(workspace, view, [{ key: "Newer" }]);
    return "<p>Older</p>";
  };
  model.script("Racing", "<p>Empty</p>", overtaken, "<p>Newer</p>");
  const view = await create(workspace, "shipment_tracking", { prompt: "Racing" });
  await refusal(
    workspace.call("artifact_regenerate_view", { id: view.id, shipments: [{ key: "Older" }] }),
    "STATE_CONFLICT",
  );
  expect(await get(workspace, view)).toMatchObject({ version: 2, content: expect.stringContaining("Newer") });
});

test.each([
  ["refuses", { status: 401, error: "Bad key." }],
  ["is cut off", { text: "<table><tr><td>1,2", isCutOff: true }],
  ["writes nothing to show", "<script>draw()</script>"],
])("nothing is saved when the model %s", async (prompt, reply) => {
  const workspace = await server.workspace();
  model.script(prompt, reply);
  await refusal(workspace.call("artifact_create_view", { prompt }), "UNAVAILABLE");
  expect(await workspace.all("artifact_list")).toEqual([]);
});

test("the console offers the template beside the model, and keeps the words when the model fails", async () => {
  const browser = await consoleOf(server, await server.workspace());
  const requests = model.script("Unpaid invoices", { status: 401, error: "No." });
  const failed = await submit(browser, await browser.open("/views"), { prompt: "Unpaid invoices" });
  expect(failed.text).toMatch(/could not write this view.*choose the standard template.*Unpaid invoices/);
  expect(failed.text).not.toContain("SVC_");
  const made = await submit(browser, failed, { maker: "template" });
  expect(made.text).toMatch(/Finance summary .* Version 1 The standard template/);
  expect(requests).toHaveLength(1);
});
