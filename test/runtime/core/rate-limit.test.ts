import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { rateLimiter } from "../../../runtime/core/rate-limit.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const nodes = (count, limit) =>
  Array.from({ length: count }, () => rateLimiter(server.services.database, limit));

async function admitted(limiters, key, requests) {
  const outcomes = await Promise.allSettled(
    Array.from({ length: requests }, (_, index) => limiters[index % limiters.length](key)),
  );
  const refusals = outcomes.filter(({ status }) => status === "rejected");
  expect(refusals.filter(({ reason }) => reason.code !== "RATE_LIMITED")).toEqual([]);
  return requests - refusals.length;
}

test.each([1, 7, 250, 6001])("three busy servers together admit exactly a limit of %i", async (limit) => {
  const limiters = nodes(3, limit);
  expect(await admitted(limiters, randomUUID(), limit * 3)).toBe(limit);
  expect(await admitted(limiters, randomUUID(), 1)).toBe(1);
});

test("a server that falls idle keeps under a hundredth of the limit from the others", async () => {
  const [[idle, busy], key] = [nodes(2, 1000), randomUUID()];
  await idle(key);
  expect(await admitted([busy], key, 1000)).toBe(990);
});

test("the allowance returns when the minute ends, and until then a refusal needs no query", async () => {
  const { acrossWorkspaces } = server.services.database;
  const [limiters, key] = [nodes(1, 2), randomUUID()];
  const endIn = (time) =>
    acrossWorkspaces.run(
      query("update svc_rate_windows set ends_at = now() + $1::interval where key_id = $2", time, key),
    );
  await admitted(limiters, key, 1);
  await endIn("1 second");
  expect(await admitted(limiters, key, 2)).toBeGreaterThan(0);
  await expect.poll(() => admitted(limiters, key, 5), { timeout: 20_000 }).toBeGreaterThan(0);

  const run = vi.spyOn(acrossWorkspaces, "run");
  expect(await admitted(limiters, key, 5)).toBe(0);
  expect(run.mock.calls.filter(([{ values }]) => values.includes(key))).toEqual([]);
  run.mockRestore();
});
