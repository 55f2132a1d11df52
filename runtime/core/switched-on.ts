// A module that is off hears of nothing, such as a new workspace or a revoked key. It catches up when it is on again.

import { type Catalog, registry } from "../contract/catalog.ts";
import { readFact } from "../identity/installation.ts";
import type { Secrets } from "../identity/secrets.ts";
import type { EmittingTransaction } from "../jobs/enqueue.ts";
import { withAdvisoryLock } from "../storage/advisory-lock.ts";
import { query } from "../storage/driver.ts";
import { jobTransaction } from "./jobs/transaction.ts";
import type { Services } from "./services.ts";

/** Runs for each workspace before a server takes any work. A start that is cut short runs it again. */
export interface SwitchedOn {
  module: string;
  run(transaction: EmittingTransaction, meanwhile: { offDuring: OffDuring; secrets: Secrets }): Promise<void>;
}

/** The most that happened without the module: an operator's command, a running server, or a restore. */
type OffDuring = "command" | "running" | "restored";

const onSwitchedOn = registry<SwitchedOn>("onSwitchedOn");

const NOTE = `insert into svc_installation as fact (name, value) values ($1, $2)
  on conflict (name) do update set value = excluded.value where excluded.value = 'restored' or fact.value = 'command'`;

/** The statements that record which modules are off. */
export const noteModulesOff = ({ off }: Catalog, during: OffDuring) =>
  Object.keys(off.modules).map((module) => query(NOTE, `off:${module}`, during));

export async function catchUpModules(services: Services): Promise<void> {
  const { catalog, database, secrets } = services;
  for (const { module, run } of onSwitchedOn(catalog)) {
    const name = `off:${module}`;
    if ((await readFact(database, name)) === undefined) continue;
    await withAdvisoryLock(database.driver, name, async () => {
      // Another node may have caught up while this one waited for the lock.
      const fact = await readFact(database, name);
      if (fact === undefined) return;
      const { rows } = await database.acrossWorkspaces.run(query("select id from svc_workspaces"));
      for (const [id] of rows as [string][])
        await database.transaction(id, (session) =>
          run(jobTransaction(services, session, id), { offDuring: fact as OffDuring, secrets }),
        );
      await database.acrossWorkspaces.run(query("delete from svc_installation where name = $1", name));
    });
  }
}
