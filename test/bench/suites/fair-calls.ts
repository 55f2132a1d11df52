import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import { asMcpCall, INVALID_BODIES } from "../invalid-bodies.ts";
import { adminIn, interleaved, printTable, SVC, scratchFolder, startServer } from "../measure.ts";
import { seed, seedPostgres, startSvc } from "../workload.ts";

const RECORDS = 50_000;
const AT_ONCE = 60;
/** No name has this text, and it is too short for the trigram index, so each search reads every record. */
const SLOW_SEARCH = JSON.stringify({ search: "zq" });
const RATE_LIMIT = 100;

async function post(url, token, body, headers) {
  const sent = { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers };
  const response = await fetch(url, { method: "POST", headers: sent, body });
  return { status: response.status, text: await response.text() };
}

const call = (url, { token }, tool, body) => post(`${url}/v1/tools/${tool}`, token, body);
const atOnce = (send, count = AT_ONCE) => Promise.all(Array.from({ length: count }, send));
const countOf = (answers, wanted) => answers.filter(({ status }) => status === wanted).length;

/** B reads one small page after another until `load` ends. It gives the slowest, in ms, and how many failed. */
async function readsDuring(url, b, load) {
  let isLoaded = true;
  const ended = load.finally(() => {
    isLoaded = false;
  });
  let [slowest, failed] = [0, 0];
  while (isLoaded) {
    const started = performance.now();
    if ((await call(url, b, "crm_list_clients", '{"limit":1}')).status !== 200) failed++;
    slowest = Math.max(slowest, performance.now() - started);
    await sleep(2);
  }
  return { slowest, failed, answers: await ended };
}

async function quietWorst(url, b, seconds) {
  await readsDuring(url, b, sleep(1000));
  return (await readsDuring(url, b, sleep(seconds * 1000))).slowest;
}

const rowOf = (title, quiet, { slowest, failed, answers }) => [
  title,
  quiet.toFixed(1),
  slowest.toFixed(1),
  (slowest / quiet).toFixed(1),
  failed,
  countOf(answers, 200),
];

async function searches(url, [a, b]) {
  // A quick search first, so that the statement is one that may share a round trip.
  await atOnce(() => call(url, a, "crm_list_clients", '{"search":"client"}'));
  await call(url, a, "crm_list_clients", '{"search":"client"}');
  const load = atOnce(() => call(url, a, "crm_list_clients", SLOW_SEARCH));
  return readsDuring(url, b, load);
}

async function lockedRow(url, [a, b], adminUrl) {
  const admin = postgres(adminUrl, { max: 1 });
  const update = () => JSON.stringify({ clientId: a.clientId, name: randomUUID() });
  const reads = await admin.begin(async (sql) => {
    await sql`select from crm_clients where id = ${a.clientId} for update`;
    const load = atOnce(() => call(url, a, "crm_update_client", update()));
    return readsDuring(url, b, load);
  });
  await admin.end();
  return reads;
}

async function invalidBodies(url, [a, b], rounds) {
  const rows = [];
  for (const [title, [tool, make]] of Object.entries(INVALID_BODIES)) {
    const text = make();
    const [plain, wrapped] = [Buffer.from(text), Buffer.from(asMcpCall(tool, text))];
    const wait = (send) => async () => {
      const { slowest, answers } = await readsDuring(url, b, send());
      if (!/_FIELD|PAYLOAD_TOO_LARGE/.test(answers.text)) throw new Error(`${title}: ${answers.text}`);
      return slowest;
    };
    const accept = "application/json, text/event-stream";
    const cases = {
      parse() {
        const started = performance.now();
        JSON.parse(plain.toString());
        return performance.now() - started;
      },
      api: wait(() => call(url, a, tool, plain)),
      mcp: wait(() => post(`${url}/mcp`, a.token, wrapped, { accept })),
    };
    const { parse, api, mcp } = await interleaved(cases, rounds);
    rows.push([title, ...[parse, api, api / parse, mcp, mcp / parse].map((figure) => figure.toFixed(1))]);
  }
  return rows;
}

async function admittedWithIdToken(env) {
  const admin = adminIn(env);
  const { url, stop } = await startServer([SVC, "serve"], { ...env, SVC_RATE_LIMIT: String(RATE_LIMIT) });
  const { org } = admin("workspace create --name People --owner person@example.com");
  const { id_token } = admin("id-token --email person@example.com");
  const send = () => post(`${url}/v1/crm/list_clients`, id_token, "{}", { "x-svc-org-id": org });
  const answers = await atOnce(send, 2 * RATE_LIMIT);
  await stop();
  return [RATE_LIMIT, answers.length, countOf(answers, 200), countOf(answers, 429)];
}

/** How long workspace B's small reads wait while workspace A, inside its limits, does something heavy. */
export async function run({ seconds, rounds }) {
  const { env, workspaces, adminUrl } = await seedPostgres(
    await startPostgres({ fsync: "on" }),
    2 * RECORDS,
    2,
  );
  const { url, stop } = await startSvc(env);
  const quiet = await quietWorst(url, workspaces[1], seconds);
  const rows = [
    rowOf("60 searches, on Postgres", quiet, await searches(url, workspaces)),
    rowOf("60 updates of a locked row", quiet, await lockedRow(url, workspaces, adminUrl)),
  ];
  const bodies = await invalidBodies(url, workspaces, Math.min(rounds, 3));
  await stop();
  const admitted = await admittedWithIdToken(env);

  const local = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder() };
  const seeded = await seed(local, () => openEmbedded(local.SVC_DATA_DIR, true), 2 * RECORDS, 2);
  const embedded = await startSvc(local);
  const embeddedQuiet = await quietWorst(embedded.url, seeded.workspaces[1], seconds);
  rows.push(rowOf("60 searches, embedded", embeddedQuiet, await searches(embedded.url, seeded.workspaces)));
  await embedded.stop();

  printTable(
    "B's slowest read, in ms",
    ["A does", "Quiet", "Under load", "Ratio", "B's failures", "A's successes"],
    rows,
  );
  printTable(
    `B's slowest read while A sends an invalid body, in ms. Quiet, it is ${quiet.toFixed(1)}`,
    ["Body", "JSON.parse", "API", "Ratio", "MCP", "Ratio"],
    bodies,
  );
  printTable("Calls with an ID token", ["Limit", "Sent", "Admitted", "Refused"], [admitted]);
}
