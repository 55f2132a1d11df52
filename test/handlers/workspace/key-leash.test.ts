import { expect, test } from "vitest";
import { DEVICE_GRANT } from "../../../runtime/doors/oauth/protocol.ts";
import { callInConsole, consoleOf } from "../../support/console.ts";
import { decide } from "../../support/device.ts";
import { callerFor, send, useServer } from "../../support/server.ts";

const server = useServer();

const leashOf = async (caller) => {
  const { write_mode, hourly_cap } = (await caller.ok("whoami")).key;
  return [write_mode, hourly_cap];
};
const OFFERED_CAP = 'name="hourly_cap" value="1000"';

test("a key has no leash unless it is given one, and only an owner or the operator changes it", async () => {
  const workspace = await server.workspace();
  expect(await leashOf(workspace)).toEqual(["run", null]);
  const { email } = await workspace.member({ role: "admin" });
  const as = (who, tool, input) => callInConsole(server, workspace, who, tool, input);
  const { id, token } = await as(email, "workspace_key_create", {
    email,
    scopes: "all",
    write_mode: "card",
    hourly_cap: 5,
  });
  const key = callerFor(server.url, token);

  await expect(as(email, "workspace_key_set", { id, write_mode: "run" })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  expect((await workspace.call("workspace_key_set", { id, write_mode: "run" })).status).toBe(404);
  expect(await leashOf(key)).toEqual(["card", 5]);
  await as(workspace.email, "workspace_key_set", { id, write_mode: "describe" });
  expect(await leashOf(key)).toEqual(["describe", 5]);
  await workspace.admin("workspace_key_set", { id, hourly_cap: null });
  expect(await leashOf(key)).toEqual(["describe", null]);
  await expect(workspace.admin("workspace_key_set", { id, hourly_cap: 0 })).rejects.toMatchObject({
    code: "INVALID_FIELD",
  });
});

test("the console offers a cap, changes it, and tells of a key that has reached it", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  expect((await browser.open("/keys")).html).toContain(OFFERED_CAP);
  const fields = { name: "Sync", days: "7", scopes: "crm.clients.write", write_mode: "run" };
  const refused = await browser.act("/keys", "create", { ...fields, hourly_cap: "1.5" });
  expect(refused.text).toContain("The cap must be a whole number");
  const made = await browser.act("/keys", "create", { ...fields, hourly_cap: "1" });
  const key = callerFor(server.url, /svc_sk_[\w-]+/.exec(made.html)[0]);

  const warning = "The key “Sync” of";
  const rows = ["a", "b"].map((name) => ({ external_id: name, name }));
  expect((await browser.open("")).text).not.toContain(warning);
  const { approval } = await key.ok("crm_upsert_clients", { rows });
  expect((await browser.open("")).text).toContain(warning);
  expect((await browser.open("/keys")).text).toMatch(/Writes run at once.*0 of 1 an hour at its cap/);
  expect((await browser.open(approval.url)).text).toContain("It would take this key past its hourly cap");

  const { id } = (await key.ok("whoami")).key;
  await browser.act("/keys", "leash", { id, write_mode: "card", hourly_cap: "" });
  expect(await leashOf(key)).toEqual(["card", null]);
  expect((await browser.open("")).text).not.toContain(warning);
});

test("a device's key gets the leash that was chosen on the consent page", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const post = async (path, fields) => {
    const body = new URLSearchParams({ client_id: "test", ...fields });
    return (await send(`${server.url}/oauth/${path}`, { method: "POST", body })).body;
  };
  const { device_code, verification_uri_complete } = await post("device_authorization");
  const page = await browser.open(verification_uri_complete);
  expect(page.html).toContain(OFFERED_CAP);
  await decide(browser, page, "approve", undefined, { write_mode: "card", hourly_cap: "25" });
  const { access_token } = await post("token", { grant_type: DEVICE_GRANT, device_code });
  expect(await leashOf(callerFor(server.url, access_token))).toEqual(["card", 25]);
});
