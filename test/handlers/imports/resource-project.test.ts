import { expect, test } from "vitest";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { folderWithPackage, writeFiles } from "../../support/folders.ts";
import { inlineCell, xlsx } from "../../support/office.ts";
import { serve, svc, svcJson, typeCheck } from "../../support/processes.ts";

const PROJECT = {
  "catalog/api.yaml": "project: depot\nbuiltins: [imports, artifacts]\n",
  "catalog/fleet/van.resource.yaml": `resource: van
description: A delivery van.
scope: fleet.vans
fields:
  plate: { type: string, maxLength: 12, required: true, unique: true }
  status: { type: string, enum: [parked, out], default: parked }
  seats: { type: integer, minimum: 1 }
  since: { type: string, format: date, default_sql: current_date }
  tags: { type: array, items: { type: string } }
  details: { type: object, merge: true }
operations:
  import: { headers: { plate: [registration] }, words: { status: { out: [on the road] } } }
`,
  "catalog/fleet/trip.resource.yaml": `resource: trip
description: A journey.
scope: fleet.trips
fields:
  title: { type: string, required: true }
  van_id: { ref: van, required: true }
  day: { type: string, format: date }
  km: { type: integer }
  price: { type: money, currency: currency }
  currency: { type: currency }
  per_km: { type: integer, computed: price / km }
unique:
  - { fields: [van_id, day], where: km > 10, message: "This van is booked on {day}." }
checks:
  short: { sql: km < 1000, message: "{km} km is too far." }
`,
  "catalog/fleet/zone.resource.yaml": `resource: zone
description: A part of the map.
scope: fleet.zones
fields:
  name: { type: string, maxLength: 100, required: true }
  parent_id: { ref: zone }
  depth: { type: integer, required: true, access: read_only }
indexes:
  spelling: { on: ["(replace(name, ' ', ''))"], unique: true, message: "{name} is there already." }
events: [created]
operations:
  create: { handler: custom }
`,
  "catalog/fleet/driver.resource.yaml": `resource: driver
description: Someone who drives.
scope: fleet.drivers
fields:
  name: { type: string, required: true }
  cover_id: { ref: driver }
`,
  "handlers/fleet/zone_create.ts": `import type { Handler } from "../../generated/handlers.ts";
import { zoneRows } from "../../generated/resources/fleet.ts";

export const handler: Handler<"zone_create"> = async (input, ctx) => {
  const depth = input.parent_id ? (await zoneRows.get(ctx, input.parent_id)).depth + 1 : 0;
  if (depth > 2) throw ctx.error("STATE_CONFLICT", "Zones are three deep at most.");
  return { zone: await zoneRows.insert(ctx, { ...input, depth }) };
};
`,
};

const cells = (...texts) => texts.map(inlineCell);
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

test("a project imports and exports its resources with no code for either", async () => {
  const cwd = folderWithPackage({ "package.json": '{ "name": "depot", "type": "module" }' });
  await svcJson(["init", "."], { cwd });
  writeFiles(cwd, PROJECT);
  await svcJson(["generate"], { cwd });
  const [tested, typed, server] = await Promise.all([
    svc(["test", "--runs", "3"], { cwd }),
    typeCheck(cwd),
    serve(["--demo"], { cwd, env: { ...(await migratedDatabaseSettings()), PORT: "0" } }),
  ]);
  expect([tested, typed], tested.stdout + tested.stderr).toMatchObject([
    { code: 0 },
    { code: 0, stdout: "" },
  ]);
  const env = { SVC_URL: server.url, SVC_TOKEN: (await server.printed(/svc_sk_\w+/))[0] };
  const run = (...args) => svc(args, { cwd, env });
  const exported = (kind) => svcJson(["export", kind], { cwd, env });
  function load(kind, content, ...flags) {
    writeFiles(cwd, { file: content });
    return run("import", kind, "file", ...flags);
  }

  const vans = [
    cells("Registration", "Status", "Seats", "Paint"),
    [...cells("AB 1", "On the road"), 3, inlineCell("red")],
    cells("CD 2"),
  ];
  expect((await load("vans", xlsx([{ rows: vans }]))).stdout).toMatch(/2 created.*kept in details: "Paint"/s);
  expect(await exported("van")).toMatchObject([
    { plate: "AB 1", status: "out", seats: 3, since: expect.stringMatching(/^2/), details: { paint: "red" } },
    { plate: "CD 2", status: "parked" },
  ]);
  const { id } = (await exported("fleet.vans"))[0];
  await svcJson(["call", "van_update", "--input", JSON.stringify({ id, tags: ["a,b", "c"] })], { cwd, env });
  const csv = (await run("export", "vans")).stdout;
  expect((await load("vans", csv)).stdout).toContain("0 created, 0 updated, 2 unchanged");
  expect((await load("vans", csv.replace(",red", ",blue"), "--dry-run")).stdout).toContain(
    `Line 2 would change "AB 1" (${id}):\n  details.paint: "red" → "blue"`,
  );
  expect(await run("export", "vanz")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Did you mean vans?"),
  });

  const trips = `Title,Van,Day,Km,Price\nCoast,AB 1,2026-08-01,50,12.50\n${lines(520, (at) => `Errand ${at},AB 1,2026-08-01,5,`)}`;
  const refused = await load(
    "trips",
    `${trips}Hills,ab 1,2026-08-01,60,\nAbroad,CD 2,,1200,\nNowhere,CD 2,,0,5\n`,
    "--currency",
    "EUR",
  );
  expect(refused.stderr).toMatch(
    /523.*booked on "2026-08-01"\.\n.*524.*1200 km is too far\.\n.*525.*division by zero/,
  );
  expect(await exported("trips")).toEqual([]);
  await load("trips", trips, "--currency", "EUR");
  expect((await exported("trips"))[0]).toMatchObject({
    van: "AB 1",
    price: 1250,
    currency: "EUR",
    per_km: 25,
  });

  const zones = `Name,Parent\nQuay,Port\n${lines(520, (at) => `Lane ${at},Town`)}Port,Town\nTown,\n`;
  const stopped = await load("zones", `${zones}Berth,Quay\nLane7,Port\nEast,West\nWest,East\n`);
  expect(stopped.stderr).toMatch(/525.*three deep.*\n.*526.*"Lane7" is there already.*\n.*527.*no zone/);
  expect(await exported("zones")).toEqual([]);
  expect((await load("zones", zones)).stdout).toContain("523 created");
  expect((await load("zones", zones)).stdout).toContain("523 unchanged");
  expect((await exported("zones")).at(-1)).toMatchObject({ name: "Quay", parent: "Port", depth: 2 });

  const drivers = "Name,Cover\nDi,Al\nAl,Bo\nBo,Al\nCy,Cy\n";
  expect((await load("drivers", drivers)).stdout).toContain("4 created");
  expect((await load("drivers", drivers)).stdout).toContain("4 unchanged");
  const covers = (await exported("drivers")).map(({ name, cover }) => `${name} ${cover}`);
  expect(covers.sort()).toEqual(["Al Bo", "Bo Al", "Cy Cy", "Di Al"]);
}, 300_000);
