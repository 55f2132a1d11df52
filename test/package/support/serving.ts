import { expect } from "vitest";
import { ASSETS } from "../../../runtime/doors/docs/routes.ts";
import { writeFiles } from "../../support/folders.ts";
import { callerFor } from "../../support/server.ts";

/** Stops a server as Ctrl-C does. Its log is JSON lines, so anything else is a warning from Node or a library. */
export async function expectQuietStop(server) {
  expect((await server.stop("SIGINT")).stderr.replace(/^\{.*\n/gm, "")).toBe("");
}

/** Starts `npx svc serve`, and checks that it has its assets and answers the command line and the client. */
export async function expectToServe({ cwd, begin, run }, settings = "") {
  const server = begin(`${settings} PORT=0 npx svc serve`);
  const [, url] = await server.printed(/listening on (\S+),/);
  let variables = `${settings} SVC_URL=${url}`;
  const svc = async (words) => JSON.parse(await run(`${variables} node_modules/.bin/svc ${words} --json`));
  expect(await svc("health")).toEqual({ status: "ok" });
  for (const path of [...Object.keys(ASSETS), "/app/console.css", "/app/sign-in", "/v1/openapi.json"])
    expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);

  const { org } = await svc("admin workspace create --name Bakery --owner owner@example.com");
  const { token } = await svc(`admin key create --org ${org} --email owner@example.com --scopes all`);
  variables += ` SVC_TOKEN=${token}`;
  writeFiles(cwd, {
    "call.mjs": `import { createClient } from "svc/client";
      const svc = createClient({ url: process.env.SVC_URL, token: process.env.SVC_TOKEN });
      console.log((await svc.crm_create_client({ name: "Alder Street" })).data.client.name);`,
  });
  expect(await run(`${variables} node call.mjs && rm call.mjs`)).toBe("Alder Street\n");
  return { server, svc, owner: callerFor(url, token) };
}
