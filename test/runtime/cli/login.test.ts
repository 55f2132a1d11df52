import { chmodSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { connect } from "../../../runtime/cli/callers/connection.ts";
import { awaitToken } from "../../../runtime/cli/login/device-flow.ts";
import { loginsFile, readLogins, replaceLogin } from "../../../runtime/cli/login/saved-logins.ts";
import { runSvc } from "../../support/cli.ts";
import { consoleOf } from "../../support/console.ts";
import { decide } from "../../support/device.ts";
import { scratchFolder } from "../../support/folders.ts";
import { callerFor, useServer } from "../../support/server.ts";
import { reply, scriptedServer } from "../client/scripted-server.ts";

const server = useServer();

function newHome() {
  const env = { XDG_CONFIG_HOME: scratchFolder(), SVC_URL: "", SVC_TOKEN: "" };
  return { env, file: loginsFile(env) };
}
const modeOf = (path) => statSync(path).mode & 0o777;

test("login saves a private token in place of the last, commands use it, and logout revokes it", async () => {
  const [workspace, { env, file }] = [await server.workspace(), newHome()];
  const earlier = await workspace.key();
  replaceLogin(file, server.url, earlier.token);
  chmodSync(file, 0o644);

  const printed = { stdout: "", stderr: "" };
  const running = runSvc(
    `login --url ${server.url}/v1/ --scopes crm.clients.read,crm.deals.read --json`,
    env,
    printed,
  );
  await expect.poll(() => printed.stderr, { timeout: 30_000 }).toContain("Waiting");
  const browser = await consoleOf(server, workspace);
  await decide(browser, await browser.open(/http\S+/.exec(printed.stderr)[0]), "approve");
  const { code, stdout, stderr } = await running;

  expect([code, JSON.parse(stdout).key.scopes]).toEqual([0, ["crm.clients.read", "crm.deals.read"]]);
  const [{ token }, ...others] = readLogins(file);
  expect([modeOf(file), modeOf(dirname(file)), readdirSync(dirname(file)), others]).toEqual([
    0o600,
    0o700,
    ["logins.json"],
    [],
  ]);
  expect(stdout + stderr).not.toContain(token);
  expect((await earlier.call("whoami")).status).toBe(401);
  expect((await runSvc("whoami", env)).stdout).toContain(workspace.email);

  expect((await runSvc("logout", { ...env, SVC_TOKEN: workspace.token })).stdout).toContain("revoked");
  expect([existsSync(file), (await callerFor(server.url, token).call("whoami")).status]).toEqual([
    false,
    401,
  ]);
  expect((await workspace.call("whoami")).status).toBe(200);
  expect(await runSvc("logout", env)).toMatchObject({ code: 0, stdout: expect.stringContaining("No login") });
});

test("a saved token goes only to its own server, and the settings win", () => {
  const { env, file } = newHome();
  replaceLogin(file, "https://a.example.com", "for-a");
  replaceLogin(file, "https://b.example.com", "for-b");
  const using = (settings) => Object.values(connect({ ...env, ...settings })).slice(0, 2);
  expect(using({})).toEqual(["https://b.example.com", "for-b"]);
  expect(using({ SVC_TOKEN: "own" })).toEqual(["https://b.example.com", "own"]);
  expect(using({ SVC_URL: "https://A.example.com:443/" })).toEqual(["https://a.example.com", "for-a"]);
  for (const SVC_URL of ["http://a.example.com", "https://a.example.com:8443", "https://a.example.com/other"])
    expect(using({ SVC_URL })).toEqual([SVC_URL, undefined]);

  writeFileSync(file, "{");
  expect(() => using({})).toThrow("is damaged");
  expect(using({ SVC_URL: "https://c.example.com", SVC_TOKEN: "own" })).toEqual([
    "https://c.example.com",
    "own",
  ]);
});

test.each([
  ["is down", (response) => response.destroy()],
  ["is some other one", reply(200, "<title>Welcome</title>")],
])("logout keeps the token if the server %s", async (_, answer) => {
  const [{ env, file }, other] = [newHome(), await scriptedServer(answer)];
  replaceLogin(file, other.url, "kept");
  expect(await runSvc("logout", env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not revoked"),
  });
  expect(readLogins(file)).toEqual([{ url: other.url, token: "kept" }]);
});

test.each([
  ["crm.client.read", 1, "Did you mean crm.clients.read?"],
  [",", 2, "--scopes is empty"],
])("login refuses --scopes %s", async (scopes, code, words) => {
  const result = await runSvc(`login --url ${server.url} --scopes ${scopes}`, newHome().env);
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(words) });
});

describe("polling", () => {
  const refusal = (error) => reply(400, { error });
  async function pollThrough(...script) {
    const [{ url }, waits] = [await scriptedServer(...script), []];
    const started = { deviceCode: "code", seconds: 100, interval: 5 };
    const end = await awaitToken(url, started, async (ms) => waits.push(ms / 1000)).catch(({ code }) => code);
    return [end, waits];
  }

  test("slows down for good when told to, and for a while when the server is away", async () => {
    const pending = refusal("authorization_pending");
    const away = [(response) => response.destroy(), reply(502, "Bad gateway")];
    const granted = reply(200, { access_token: "token" });
    expect(await pollThrough(pending, refusal("slow_down"), ...away, pending, granted)).toEqual([
      "token",
      [5, 5, 10, 20, 40, 10],
    ]);
  });

  test.each(["access_denied", "expired_token"])("stops at %s", async (error) => {
    expect(await pollThrough(refusal(error))).toEqual([error, [5]]);
  });

  test("stops by itself when the code has run out", async () => {
    const script = Array(20).fill(refusal("authorization_pending"));
    expect(await pollThrough(...script)).toEqual(["expired_token", Array(20).fill(5)]);
  });
});
