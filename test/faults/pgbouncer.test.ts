import { describe, expect, onTestFinished, test } from "vitest";
import { lacks } from "../support/programs.ts";
import { useCluster } from "./support/cluster.ts";
import { COMMON_FAULTS } from "./support/common-faults.ts";
import { startPgBouncer } from "./support/pgbouncer.ts";
import { runTrial, TRIAL, TRIAL_OPTIONS } from "./support/trial.ts";

const FAULTS = {
  ...COMMON_FAULTS,

  async "kill -9 of PgBouncer"({ pgbouncer, allRefuse }) {
    await pgbouncer.process.stop("SIGKILL");
    await allRefuse();
    await pgbouncer.start();
  },
};

describe.skipIf(lacks("pgbouncer"))("behind PgBouncer", () => {
  const cluster = useCluster();

  async function twoNodes(mode, options = "") {
    const [database, pgbouncer] = await Promise.all([cluster.newDatabase(), startPgBouncer(cluster, mode)]);
    const env = { DATABASE_URL: database.urlAt(pgbouncer.port) + options };
    const nodes = await Promise.all([1, 2].map(() => database.startNode({ env, until: onTestFinished })));
    return { cluster, database, nodes, pgbouncer };
  }

  test.each([
    ["transaction", ""],
    ["session", "?prepare=true"],
  ])("in %s mode, workspaces that share its sessions see their own rows only", async (mode, options) => {
    const { database, nodes } = await twoNodes(mode, options);
    const operator = await database.operatorOf(nodes[0]);
    async function work() {
      const workspace = await operator.workspace();
      const names = [];
      for (let count = 0; count < 12; count++) {
        names.push(`${workspace.org} ${count}`);
        const [writer, reader] = (count % 2 ? nodes : nodes.toReversed()).map((node) => node.as(workspace));
        await writer.ok("crm_create_client", { name: names.at(-1) }, { idempotencyKey: String(count) });
        const [found, ...lists] = await Promise.all(
          [{ search: names[0] }, {}, {}, { status: ["active", "prospect"] }].map((filters) =>
            reader.all("crm_list_clients", filters),
          ),
        );
        expect(found.map(({ name }) => name)).toEqual([names[0]]);
        for (const list of lists) expect(list.map(({ name }) => name).sort()).toEqual(names.toSorted());
      }
    }
    await Promise.all(Array.from({ length: 8 }, work));
  });

  test(TRIAL, TRIAL_OPTIONS, async () => {
    await runTrial(FAULTS, await twoNodes("transaction"));
  });
});
