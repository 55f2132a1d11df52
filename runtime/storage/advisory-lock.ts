import { setTimeout as sleep } from "node:timers/promises";
import { Transaction } from "./database.ts";
import { type Driver, query } from "./driver.ts";

/**
 * Runs `work`, which may take many transactions, on one server at a time. The lock belongs to a transaction, so it
 * works behind a pooler and is released if its server dies. Other servers poll for it, and hold no connection meanwhile.
 */
export async function withAdvisoryLock<Value>(
  driver: Driver,
  name: string,
  work: () => Promise<Value>,
): Promise<Value> {
  if (!driver.isConcurrent) return work();
  for (;;) {
    const transaction = new Transaction(driver, [
      query("begin"),
      query("select set_config('idle_in_transaction_session_timeout', '5min', true)"),
    ]);
    try {
      const { rows } = await transaction.run(
        query("select pg_try_advisory_xact_lock(hashtext($1), 0)", name),
      );
      if (rows[0]?.[0] === true) return await work();
    } finally {
      await transaction.end();
    }
    await sleep(200);
  }
}
