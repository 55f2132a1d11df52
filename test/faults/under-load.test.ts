import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { openDatabase } from "../support/database.ts";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { useCluster } from "./support/cluster.ts";
import { COMMON_FAULTS } from "./support/common-faults.ts";
import { startProxy } from "./support/proxy.ts";
import { runTrial, TRIAL, TRIAL_OPTIONS } from "./support/trial.ts";

const cluster = useCluster();

const disconnectNodes = () =>
  cluster.sql("select pg_terminate_backend(pid) from pg_stat_activity where usename = 'svc'");

const FAULTS = {
  ...COMMON_FAULTS,

  async "a Postgres that stops answering"({ network, allRefuse }) {
    network.silence();
    await allRefuse();
    network.open();
    network.resetLost();
  },

  async "a failover that leaves every connection dangling"({ network, allRefuse }) {
    network.loseConnections();
    await allRefuse();
    // Until now Postgres has kept the abandoned transactions, and their locks.
    network.resetLost();
  },

  async "a failover whose address still leads to a read-only server"({ allRefuse }) {
    await cluster.sql("alter role svc set default_transaction_read_only = on");
    await disconnectNodes();
    // Until they have reconnected, nodes would refuse calls whatever they made of such a server.
    await sleep(1500);
    await allRefuse();
    await cluster.sql("alter role svc reset default_transaction_read_only");
  },

  async "a Postgres with no connection to spare"({ allRefuse }) {
    await cluster.sql("alter role svc connection limit 0");
    await disconnectNodes();
    await allRefuse();
    await cluster.sql("alter role svc connection limit -1");
  },

  "a lock on the table of keys": ({ database, allRefuse }) =>
    database.pool.begin(async (sql) => {
      await sql`lock table svc_api_keys`;
      await allRefuse();
    }),

  async "a newer node's migration"({ database, load, round }) {
    const column = `added_${round}`;
    const folder = writeFiles(scratchFolder(), {
      "0001_add.sql": `alter table crm_clients add ${column} text`,
    });
    const surge = load.surge(30);
    const migrated = await openDatabase({ databaseUrl: database.settings.DATABASE_URL }, [
      { project: column, folder },
    ]);
    await Promise.all([migrated.close(), surge]);
    expect(await database.sql(`select ${column} from crm_clients limit 1`)).toEqual([{ [column]: null }]);
    // Later faults restart nodes, which by then would have the newer code.
    await database.sql(`delete from svc_migrations where project = '${column}'`);
  },
};

test(TRIAL, TRIAL_OPTIONS, async () => {
  const database = await cluster.newDatabase();
  const network = await startProxy(cluster.postgres.port);
  cluster.atEnd(network.close);
  const env = { DATABASE_URL: database.urlAt(network.port) };
  const nodes = await Promise.all([1, 2].map(() => database.startNode({ env })));
  await runTrial(FAULTS, { cluster, database, nodes, network });
});
