import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { DEMO_OWNER, ensureDemo } from "../../../runtime/cli/demo.ts";
import { listen } from "../../../runtime/doors/http/server.ts";
import { operate } from "../../../runtime/doors/operator/operate.ts";
import { startService } from "../../../runtime/service/start.ts";
import { readSettings } from "../../../runtime/settings/index.ts";
import { embeddedSettings, sqlOver } from "../../support/database.ts";
import { PACKAGE_ROOT } from "../../support/folders.ts";

const REQUESTS = "http.server.request.start";

/** What `svc serve` starts, in this process. It notes the errors that it answers to curl, which exits with 0 all the same. */
export async function startDemoServer() {
  // A page may start a receiver of its own on this machine.
  const env = { ...embeddedSettings(), SVC_ALLOW_PRIVATE_URLS: "1", SVC_LOG_LEVEL: "error" };
  const http = await listen("127.0.0.1", 0);
  let projects;
  const { services, stop } = await startService({
    root: PACKAGE_ROOT,
    settings: readSettings(env, PACKAGE_ROOT),
    role: "all",
    http,
    url: http.url,
    async prepare(_, loaded) {
      projects = loaded;
    },
  });
  const sql = sqlOver(services.database.driver);

  const curlErrors = [];
  function watch({ request, response }) {
    if (!request.headers["user-agent"]?.startsWith("curl/")) return;
    const end = response.end.bind(response);
    response.end = (chunk, ...rest) => {
      const [status, body] = [response.statusCode, chunk?.length ? Buffer.from(chunk).toString() : ""];
      if (status >= 400) curlErrors.push({ path: request.url, status, body });
      return end(chunk, ...rest);
    };
  }
  subscribe(REQUESTS, watch);

  let demos = 0;
  /** Makes the demo workspace again, and gives the environment of a reader's shell. */
  async function freshDemo() {
    // Like a reader's, the owner must belong to one workspace, and have no password or session yet.
    for (const { table_name } of await sql(
      "select table_name from information_schema.columns where column_name = 'email' and table_name like 'svc\\_%'",
    ))
      await sql(`update ${table_name} set email = $1 || email where email !~ '^past-'`, `past-${++demos}.`);
    await sql("delete from svc_installation where name = 'demo_org'");
    const { org } = await ensureDemo(services, projects);
    const input = { email: DEMO_OWNER, scopes: "all", name: "Manual" };
    const { token } = await operate(services, { target: { org }, tool: "workspace_key_create", input });
    return { ...env, SVC_URL: http.url, SVC_PUBLIC_URL: http.url, SVC_TOKEN: token };
  }

  async function close() {
    unsubscribe(REQUESTS, watch);
    await stop();
  }
  return { url: http.url, curlErrors, freshDemo, close };
}
