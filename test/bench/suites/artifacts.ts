import assert from "node:assert/strict";
import postgres from "postgres";
import { startPostgres } from "../../support/local-postgres.ts";
import { serveArtifacts } from "../artifact-workload.ts";
import { interleaved, printTable } from "../measure.ts";

const SIZES = [10_000, 100_000];
const PAGE = 10;
const CALLS_A_ROUND = 15;
const [LIST, SEARCH] = ["artifact_list", "artifact_search"];

/** Each case's caller, tool and input. Every one answers a full page, at either size. */
const casesFor = ({ folders, memberId }) => ({
  "list: everything": ["owner", LIST, {}],
  "list: a large folder": ["owner", LIST, { parent_folder_id: folders.large }],
  "list: a small folder": ["owner", LIST, { parent_folder_id: folders.small }],
  "list: a common kind": ["owner", LIST, { kinds: ["pdf"] }],
  "list: two rare kinds": ["owner", LIST, { kinds: ["form", "video"] }],
  "list: a category": ["owner", LIST, { category: "contract" }],
  "list: an owner": ["owner", LIST, { owner_user_id: memberId }],
  "list: an origin": ["owner", LIST, { origin_svc_id: "run" }],
  "list: temporary": ["owner", LIST, { retention_class: "temporary" }],
  "list: archived": ["owner", LIST, { lifecycle_state: "archived" }],
  "list: shared": ["owner", LIST, { visibility_label: "shared" }],
  "list: the whole workspace's": ["owner", LIST, { scope: "workspace" }],
  "list: a member who cannot see the newer half": ["member", LIST, {}],
  "list: that member, a common kind": ["member", LIST, { kinds: ["pdf"] }],
  "list: that member's own": ["member", LIST, { scope: "mine" }],
  "search: a rare word": ["owner", SEARCH, { query: "zeppelin" }],
  "search: a rare word and one in every Artifact": ["owner", SEARCH, { query: "zeppelin invoice" }],
  "search: a rare word below a folder": [
    "owner",
    SEARCH,
    { query: "zeppelin", parent_folder_id: folders.small, include_descendants: true },
  ],
  "search: that member, a rare word": ["member", SEARCH, { query: "zeppelin" }],
  "search: a word in every Artifact (not selective)": ["owner", SEARCH, { query: "invoice" }],
});

/** How lists and searches grow with a workspace, on Postgres. */
export async function run({ rounds }) {
  const adminUrl = await startPostgres({ fsync: "off" });
  const admin = postgres(adminUrl);
  const servers = [];
  for (const size of SIZES) {
    await admin.unsafe(`create database artifacts_${size}`);
    servers.push(await serveArtifacts(new URL(`/artifacts_${size}`, adminUrl).href, size));
  }
  await admin.end();

  const rows = [];
  for (const name of Object.keys(casesFor(servers[0]))) {
    const [small, large] = servers.map((server) => () => millisecondsOf(server, name));
    await interleaved({ small, large }, 1);
    const times = await interleaved({ small, large }, rounds);
    rows.push([
      name,
      ...[times.small, times.large, times.large / times.small].map((value) => value.toFixed(2)),
    ]);
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  printTable(
    "Milliseconds a call",
    ["Case", ...SIZES.map((size) => size.toLocaleString("en")), "Ratio"],
    rows,
  );
}

async function millisecondsOf(server, name) {
  const [who, tool, input] = casesFor(server)[name];
  const times = [];
  for (const start = performance.now(); times.length < CALLS_A_ROUND && performance.now() - start < 1000; ) {
    const before = performance.now();
    const { artifacts } = await server.call(who, tool, { ...input, limit: PAGE });
    times.push(performance.now() - before);
    assert.equal(artifacts.length, PAGE, name);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}
