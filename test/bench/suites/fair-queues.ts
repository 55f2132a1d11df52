import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import { upload } from "../../support/uploads.ts";
import { printTable, scratchFolder } from "../measure.ts";
import { callOnce, seed, seedPostgres, startSvc } from "../workload.ts";

const MODEL_MS = 1000;
const [RUNS, IMPORTS, IMPORTED_ROWS] = [128, 12, 3000];
const QUIET_MS = 4000;

function callerOf(url, workspace) {
  async function ok(tool, input = {}) {
    const data = await callOnce(url, workspace, tool, input);
    if (!data) throw new Error(`${tool} failed.`);
    return data;
  }
  const uploaded = async (name, text) => (await upload({ ok }, () => {}, name, text)).artifact_id;
  async function runs(path, init) {
    const headers = { authorization: `Bearer ${workspace.token}`, "idempotency-key": randomUUID() };
    const response = await fetch(`${url}/v1/runs${path}`, {
      headers: { ...headers, "content-type": "application/json" },
      ...init,
    });
    if (!response.ok) throw new Error(await response.text());
    const body = await response.json();
    return body.data ?? body;
  }
  return { ok, uploaded, runs };
}

async function until(isDone, pauseMs = 20) {
  while (!(await isDone())) await sleep(pauseMs);
}

async function millisecondsOf(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const row = (title, quiet, loaded) => [
  title,
  Math.round(quiet),
  Math.round(loaded),
  (loaded / quiet).toFixed(1),
];

/** A model that takes a second to say that it is done. */
async function startModel() {
  const message = { role: "assistant", content: "Done." };
  const usage = { prompt_tokens: 1, completion_tokens: 1 };
  const answer = JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }], usage });
  const http = createServer(async (request, response) => {
    request.resume();
    await sleep(MODEL_MS);
    response.writeHead(200, { "content-type": "application/json" }).end(answer);
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  const env = { SVC_MODEL: "scripted", SVC_MODEL_URL: `http://127.0.0.1:${http.address().port}/v1` };
  return { env, stop: () => http.close().closeAllConnections() };
}

// Each of these sets work going, and gives a function that waits for its end.

async function startRun({ runs }) {
  const { run_id } = await runs("", { method: "POST", body: '{"goal": "Say that you are done."}' });
  return () => hasCompleted(() => runs(`/${run_id}`));
}

async function startImport({ ok }, artifact_id) {
  const import_id = (await ok("crm_import_clients", { artifact_id })).import.id;
  return () => hasCompleted(async () => (await ok("import_get", { import_id })).import);
}

const hasCompleted = (read) =>
  until(async () => {
    const state = await read();
    if (state.status === "failed") throw new Error(JSON.stringify(state));
    return state.status === "completed";
  });

const clientsFile = (caller, mark, rows) =>
  caller.uploaded("clients.csv", ["Name", ...times(rows, (n) => `Client ${mark} ${n}`)].join("\n"));

/** How long B's one job takes, alone and just after A has queued many. */
async function turns() {
  const model = await startModel();
  const { env, workspaces } = await seedPostgres(await startPostgres({ fsync: "off" }), 2, 2);
  const { url, stop } = await startSvc({ ...env, ...model.env });
  const [a, b] = workspaces.map((workspace) => callerOf(url, workspace));

  async function compare(title, startOne, startMany) {
    const one = () => millisecondsOf(async () => (await startOne())());
    await one();
    const quiet = await one();
    const ends = await Promise.all(startMany());
    const loaded = await one();
    for (const end of ends) await end();
    return row(title, quiet, loaded);
  }

  const small = await clientsFile(b, "small", 1);
  const large = await Promise.all(times(IMPORTS, (n) => clientsFile(a, n, IMPORTED_ROWS)));
  const rows = [
    await compare(
      `${RUNS} runs`,
      () => startRun(b),
      () => times(RUNS, () => startRun(a)),
    ),
    await compare(
      `${IMPORTS} imports of ${IMPORTED_ROWS} rows`,
      () => startImport(b, small),
      () => large.map((file) => startImport(a, file)),
    ),
  ];
  await stop();
  model.stop();
  printTable("B's one job on Postgres, in milliseconds", ["A starts", "Quiet", "Under load", "Ratio"], rows);
}

/** Words from a vocabulary of 200,000, which is several times that of real prose. */
function textOf(bytes) {
  const word = (n) => (((n * 7919) % 200_000) * 48_271 + 36 ** 6).toString(36);
  return times(bytes / 8, word).join(" ");
}

/** B's slowest read while A works, on the database that runs one transaction at a time. */
async function steps() {
  const env = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder() };
  const { workspaces } = await seed(env, () => openEmbedded(env.SVC_DATA_DIR), 2, 2);
  const { url, stop } = await startSvc(env);
  const [a, b] = workspaces.map((workspace) => callerOf(url, workspace));

  async function slowestDuring(work) {
    let [slowest, isOver] = [0, false];
    const reading = until(async () => {
      slowest = Math.max(slowest, await millisecondsOf(() => b.ok("crm_list_clients")));
      return isOver;
    });
    await work().finally(() => {
      isOver = true;
    });
    await reading;
    return slowest;
  }
  const artifactOf = async (artifact_id) => (await a.ok("artifact_get", { artifact_id })).artifact;
  const uploadAndIndex = async (text) => indexed(await a.uploaded("notes.txt", text));
  async function indexed(id) {
    await until(async () => (await artifactOf(id)).search_text.status === "complete", 200);
    return artifactOf(id);
  }

  // The first use of each path loads its code and prepares its statements.
  await slowestDuring(() => uploadAndIndex("A short note"));
  const [text, clients] = [textOf(4_000_000), await clientsFile(a, "many", IMPORTED_ROWS)];
  const quiet = await slowestDuring(() => sleep(QUIET_MS));
  let file;
  const loads = {
    "Uploads 4 MB of text": async () => {
      file = await uploadAndIndex(text);
    },
    "Renames that file": () =>
      a.ok("artifact_metadata_update", {
        artifact_id: file.id,
        expected_updated_at: file.updated_at,
        title: "Minutes",
      }),
    "Writes a document of 1 MB": async () => {
      const paragraph = (n) => ({
        id: `b${n}`,
        type: "paragraph",
        inlines: [{ text: text.slice(n * 1000, (n + 1) * 1000) }],
      });
      const document = {
        kind: "block_document",
        title: "Report",
        canonical_payload: { blocks: times(1000, paragraph) },
      };
      await indexed((await a.ok("artifact_create", document)).artifact.id);
    },
    [`Imports ${IMPORTED_ROWS} rows`]: async () => (await startImport(a, clients))(),
  };
  const rows = [];
  for (const [title, work] of Object.entries(loads)) rows.push(row(title, quiet, await slowestDuring(work)));
  await stop();
  printTable(
    "B's slowest read on the embedded database, in milliseconds",
    ["A", "Quiet", "Under load", "Ratio"],
    rows,
  );
}

/** Whether workspace A's background work holds up workspace B. */
export async function run() {
  await turns();
  await steps();
}
