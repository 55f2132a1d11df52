import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSvc } from "../../support/cli.ts";
import { scratchFolder } from "../../support/folders.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });
const FILE = "Projekt;Preis, netto;Farbe\n<b>Schild</b>;3.000;rot\n";

test("svc import waits for the end, and svc export prints what it brought in", async () => {
  const { token } = await server.workspace();
  const path = join(scratchFolder(), "deals.csv");
  writeFileSync(path, FILE);
  const svc = (...args) => runSvc(args, { SVC_URL: server.url, SVC_TOKEN: token });
  const command = ["import", "deals", path, "--map", "name=Projekt,Preis, netto=value", "--currency", "eur"];

  expect(await svc(...command)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/"Preis, netto".*--locale/),
  });
  expect(await svc(...command, "--locale", "de")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/1 created.*kept in details: "Farbe"/s),
  });
  const { stdout } = await svc("export", "deals", "--format", "json");
  expect(JSON.parse(stdout)).toMatchObject([{ name: "<b>Schild</b>", value_cents: 300000, currency: "EUR" }]);
  expect((await svc("import", "deals", path, "--map", "Projekt")).code).toBe(2);
}, 120_000);
