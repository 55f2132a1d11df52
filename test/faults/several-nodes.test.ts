import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { verifyWebhook } from "../../generated/client.ts";
import { presign } from "../handlers/artifacts/uploads/steps.ts";
import { consoleOf, plainBrowser } from "../support/console.ts";
import { startModel } from "../support/model.ts";
import { lacks } from "../support/programs.ts";
import { never, startReceiver, withStatus } from "../support/receiver.ts";
import { startSeaweed } from "../support/seaweed.ts";
import { startSmtp } from "../support/smtp.ts";
import { eventually, useCluster } from "./support/cluster.ts";
import { startPgBouncer } from "./support/pgbouncer.ts";
import { choices } from "./support/seed.ts";
import {
  at,
  expectCompleted,
  modelEnv,
  payInvoice,
  proposeMail,
  released,
  startRun,
} from "./support/work.ts";

const RATE_LIMIT = 300;

describe.skipIf(lacks("weed", "pgbouncer"))(
  "two api nodes and two workers, one of each behind PgBouncer",
  () => {
    let [database, operator, model, smtp, apis, workers] = [];
    const choose = choices("nodes");

    useCluster(async (cluster) => {
      const [seaweed, pgbouncer] = await Promise.all([startSeaweed(cluster.atEnd), startPgBouncer(cluster)]);
      [model, smtp] = await Promise.all([startModel(), startSmtp()]);
      for (const { close } of [model, smtp]) cluster.atEnd(close);
      database = await cluster.newDatabase({
        ...seaweed.env,
        ...modelEnv(model.url),
        SVC_SMTP_URL: smtp.settings.url,
        SVC_SMTP_FROM: smtp.settings.from,
        SVC_RATE_LIMIT: String(RATE_LIMIT),
      });
      const pair = (role) =>
        Promise.all(
          [{}, { DATABASE_URL: database.urlAt(pgbouncer.port) }].map((env) =>
            database.startNode({ role, env, flags: ["--demo"] }),
          ),
        );
      [apis, workers] = await Promise.all([pair("api"), pair("worker")]);
      operator = await database.operatorOf(apis[0]);
    });

    const anyApi = (workspace) => choose.oneOf(apis).as(workspace);
    const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
    const stateOf = async ({ id }) =>
      (await database.sql("select state from svc_cards where id = $1", id))[0].state;
    const noJobLeft = (name) =>
      eventually(() => database.sql("select from svc_jobs.job where name ~ $1", name)).toEqual([]);

    /** One sign-in, at each api node. */
    async function browsers(workspace) {
      const { cookies } = await consoleOf(operator, workspace);
      return apis.map(({ url }) => plainBrowser(`${url}/app/${workspace.org}`, new Map(cookies)));
    }

    async function subscribe(workspace, answer) {
      const receiver = await startReceiver(answer);
      const { secret } = await workspace.admin("webhook_create", {
        url: receiver.url,
        events: ["invoice.paid"],
      });
      const events = () =>
        Promise.all(receiver.requests.map((request) => verifyWebhook({ ...request, secret })));
      return Object.assign(receiver, { events });
    }

    test("that start together on an empty database make one demo, whose key works on both", async () => {
      const printed = [...apis, ...workers].map(({ process }) => process.stdout).join();
      const tokens = [...new Set(printed.match(/svc_sk_\w+/g))];
      expect([tokens.length, (await database.sql("select from svc_workspaces")).length]).toEqual([1, 1]);
      const [first, second] = await Promise.all(
        apis.map((node) => node.as({ token: tokens[0] }).all("crm_list_clients")),
      );
      expect(first).not.toEqual([]);
      expect(second).toEqual(first);
    });

    test("a worker answers its probes, and no tool or page", async () => {
      const workspace = await operator.workspace();
      for (const worker of workers) {
        const statuses = ["/v1/health", "/ready", "/app/sign-in"].map(
          async (path) => (await fetch(worker.url + path)).status,
        );
        expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
        expect((await worker.as(workspace).call("whoami")).status).toBe(404);
      }
    });

    test("a revoked key and a changed member hold on every node from the next request", async () => {
      const workspace = await operator.workspace();
      const member = await workspace.member();
      const statuses = () =>
        times(8, async (index) => (await apis[index % 2].as(member).call("crm_list_clients")).status);
      expect(await statuses()).toEqual(Array(8).fill(200));
      await workspace.admin("workspace_member_set", { email: member.email, denied_modules: ["crm"] });
      expect(await statuses()).toEqual(Array(8).fill(403));
      await workspace.admin("workspace_key_revoke", { id: member.keyId });
      expect(await statuses()).toEqual(Array(8).fill(401));
    });

    test("signing out on one node ends the session on the other", async () => {
      const [here, there] = await browsers(await operator.workspace());
      expect((await there.open("")).url).not.toContain("sign-in");
      await here.post("/app/sign-out", { _csrf: await there.csrf() });
      expect((await there.open("")).url).toContain("sign-in");
    });

    test("a key's rate is counted over both nodes", async () => {
      const workspace = await operator.workspace();
      async function callUntilRefused(index) {
        for (let admitted = 0; ; admitted++) {
          const { status } = await apis[index % 2].as(workspace).call("whoami");
          if (status === 429) return admitted;
          expect([status, admitted < RATE_LIMIT]).toEqual([200, true]);
        }
      }
      expect((await times(16, callUntilRefused)).reduce((sum, count) => sum + count)).toBe(RATE_LIMIT);
    });

    test("of two requests that race with one Idempotency-Key, one wins on both nodes", async () => {
      const workspace = await operator.workspace();
      const names = choose.shuffled(["Alder", "Birch"].flatMap((name) => Array(8).fill(name)));
      const answers = await times(names.length, (index) =>
        apis[index % 2]
          .as(workspace)
          .call("crm_create_client", { name: names[index] }, { idempotencyKey: "k" }),
      );
      const clients = await workspace.rows("crm_clients");
      expect(clients).toHaveLength(1);
      expect(answers.map(({ status }) => status)).toEqual(
        names.map((name) => (name === clients[0].name ? 200 : 409)),
      );
      expect(new Set(answers.filter(({ data }) => data).map(({ text }) => text)).size).toBe(1);
    });

    test("a card that is approved on both nodes at once is mailed once", async () => {
      const workspace = await operator.workspace();
      const both = await browsers(workspace);
      const cards = await times(8, () => proposeMail(anyApi(workspace)));
      await Promise.all(cards.flatMap(({ id, path }) => both.map(({ act }) => act(path, "approve", { id }))));
      await noJobLeft("execute_card");
      expect(await Promise.all(cards.map(stateOf))).toEqual(cards.map(() => "executed"));
      expect(cards.map(({ to }) => smtp.mailTo(to).length)).toEqual(cards.map(() => 1));
    });

    test("workers share runs and deliveries, and do each step once", async () => {
      const workspace = await operator.workspace();
      const receiver = await subscribe(workspace);
      const [runs, paid] = await Promise.all([
        times(4, () => startRun(model, anyApi(workspace))),
        times(20, () => payInvoice(anyApi(workspace))),
      ]);
      for (const run of runs) await expectCompleted(database, run);
      expect(runs.map(({ requests }) => requests.length)).toEqual(runs.map(() => 4));
      await noJobLeft("^(webhooks|svc.dispatch)");
      expect((await receiver.events()).map(({ data }) => data.invoice_number).sort()).toEqual(paid.sort());
    });

    test("each step of an upload may reach another node", async () => {
      const workspace = await operator.workspace();
      const body = randomBytes(2 ** 19).toString("hex");
      const upload = await presign(apis[0].as(workspace), body.length);
      expect((await fetch(at(apis[1], upload.url), { method: "PUT", body })).status).toBe(200);
      expect((await upload.finalize()).status).toBe(200);
      for (const node of apis) expect(await released(node, workspace, upload)).toBe(body);
    });

    test("work waits for a worker, and passes to another after kill -9, except a mail that may have gone", async () => {
      const [doomed, heir] = choose.shuffled(workers);
      await Promise.all(workers.map((worker) => worker.stop("SIGTERM")));
      const workspace = await operator.workspace();
      const receiver = await subscribe(workspace, never);
      const hang = () => new Promise(() => {});
      smtp.behave.onMail = hang;
      let isStuck = true;
      const run = await startRun(model, anyApi(workspace), () =>
        isStuck ? hang() : { calls: [["whoami"]] },
      );
      const card = await proposeMail(anyApi(workspace));
      await choose.oneOf(await browsers(workspace)).act(card.path, "approve", { id: card.id });
      await payInvoice(anyApi(workspace));
      const sent = () => [run.requests, smtp.mailTo(card.to), receiver.requests].map(({ length }) => length);
      // A node that ran jobs would have looked for them twice by now.
      await sleep(2500);
      expect(sent()).toEqual([0, 0, 0]);

      await doomed.start();
      await eventually(sent).toEqual([2, 1, 1]);
      await doomed.stop("SIGKILL");
      [isStuck, smtp.behave, receiver.answer] = [false, {}, withStatus(200)];
      await heir.start();

      await expectCompleted(database, run);
      await eventually(() => stateOf(card)).toBe("outcome_unknown");
      await noJobLeft("^(webhooks|svc.execute_card)");
      expect(sent()).toEqual([5, 1, 2]);
      const [cutOff, repeated] = await receiver.events();
      expect(repeated).toEqual(cutOff);
    });
  },
);
