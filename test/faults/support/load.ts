import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { choices } from "./seed.ts";

const CALLERS = 12;
/** Past this a call counts as hung. The longest documented wait, a duplicate's, is 20 seconds. */
const HUNG_MS = 30_000;

/**
 * Callers that behave as the manual asks: after a 503 or a lost connection they repeat the call with the same key, on
 * any node. `attempts` has every request, and `acknowledged` every success.
 */
export function startLoad(nodes, { token }) {
  const load = { attempts: [], acknowledged: [], unkeyed: [] };
  let isStopping = false;
  let isAbandoned = false;

  async function attempt(node, tool, input, key) {
    const startedAt = performance.now();
    const answer = await fetch(`${node.url}/v1/tools/${tool}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, ...(key && { "idempotency-key": key }) },
      body: JSON.stringify(input),
      signal: AbortSignal.timeout(HUNG_MS),
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch((error) => ({ status: error.name === "TimeoutError" ? "hung" : "lost" }));
    load.attempts.push({ node, tool, input, ms: performance.now() - startedAt, ...answer });
    if (answer.status !== 200) return undefined;
    const { data } = JSON.parse(answer.text);
    load.acknowledged.push({ node, tool, input, key, data, text: answer.text });
    return data;
  }

  async function caller(number) {
    const choose = choices(`caller ${number}`);
    // Retries depend on timing, so they draw from a stream of their own.
    const route = choices(`routes ${number}`);
    async function insist(tool, input, key) {
      while (!isAbandoned) {
        const data = await attempt(route.oneOf(nodes), tool, input, key);
        if (data) return data;
        await sleep(100 + route.below(200));
      }
      throw new Error("The load was abandoned.");
    }
    const kinds = [
      () => insist("crm_list_clients", { limit: 5 }),
      (name) => insist("crm_create_client", { name }, name),
      // An impatient caller, whose retry overtakes the first call.
      (name) => Promise.all([1, 2].map(() => insist("crm_create_client", { name }, name))),
      // Without a key a call cannot be repeated, so its outcome may stay unknown.
      (name) => load.unkeyed.push(name) && attempt(route.oneOf(nodes), "crm_create_client", { name }),
      async (name) => {
        const input = { invoice_number: name, customer_name: "Alder", currency: "EUR", total_cents: 500 };
        const { invoice } = await insist("finance_create_invoice", input, name);
        // In two parts, so that one which is recorded twice would be accepted.
        for (const amount_cents of [200, 300])
          await insist(
            "finance_record_payment",
            { invoice_id: invoice.id, amount_cents },
            `${name} ${amount_cents}`,
          );
      },
    ];
    for (let count = 0; !isStopping; count++) {
      await choose.oneOf(kinds)(`${number}-${count}`);
      await sleep(choose.below(300));
    }
  }

  const ended = Promise.allSettled(Array.from({ length: CALLERS }, (_, number) => caller(number)));
  return Object.assign(load, {
    /** Sends each node this many writes and as many reads at once, and gives those attempts. */
    async surge(count) {
      const names = Array.from({ length: count * nodes.length }, () => `surge ${randomUUID()}`);
      load.unkeyed.push(...names);
      const calls = names.flatMap((name, index) => [
        [nodes[index % nodes.length], "crm_create_client", { name }],
        [nodes[index % nodes.length], "crm_list_clients", { limit: 5 }],
      ]);
      await Promise.all(calls.map((call) => attempt(...call)));
      const inputs = new Set(calls.map(([, , input]) => input));
      return load.attempts.filter(({ input }) => inputs.has(input));
    },
    /** Lets each caller finish what it has begun. */
    async stop() {
      isStopping = true;
      const failed = (await ended).find(({ status }) => status === "rejected");
      if (failed) throw failed.reason;
    },
    abandon() {
      isStopping = isAbandoned = true;
      return ended;
    },
  });
}
