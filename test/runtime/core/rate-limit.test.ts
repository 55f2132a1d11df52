import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { signPath, unsignedPath } from "../../../runtime/blobs/links.ts";
import { rateLimiter } from "../../../runtime/core/rate-limit.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { peopleOf } from "../../support/people.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const limited = [useServer({ rateLimit: 3 }), useServer({ rateLimit: 3 })];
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

test("a member's ID tokens share one limit on all servers, apart from their keys and from other members", async () => {
  const workspace = await limited[0].workspace();
  const call = async (node, email, path = "crm/list_clients") => {
    const { firstParty, idToken } = peopleOf(limited[node]);
    return firstParty(path, await idToken(email), workspace.org);
  };
  const answers = [];
  for (const [node, path] of [[0], [1], [0, "crm/no_such_tool"], [1], [0]])
    answers.push(await call(node, workspace.email, path));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 429, 429]);
  expect(answers[3].error).toEqual({
    code: "RATE_LIMITED",
    message:
      "This member is over the limit of 3 requests a minute. Retry with exponential backoff and jitter.",
  });
  expect((await call(1, (await workspace.member()).email)).status).toBe(200);
  expect((await workspace.call("whoami")).status).toBe(200);
});

test("a file's signed URLs have no limit, and a download needs no database", async () => {
  const link = {
    blobId: randomUUID(),
    workspaceId: (await server.workspace()).id,
    size: 1,
    contentType: "",
    filename: "a",
  };
  const { url, services } = limited[0];
  const statusOf = async (method, body) => {
    const path = signPath(services.secrets, unsignedPath({ ...link, method }));
    return (await fetch(url + path, { method, body })).status;
  };
  expect(await statusOf("PUT", "a")).toBe(200);
  const down = vi.spyOn(services.database.driver, "batch").mockRejectedValue(new Error("Down"));
  const statuses = await Promise.all([1, 2, 3, 4].map(() => statusOf("GET")));
  down.mockRestore();
  expect(statuses).toEqual([200, 200, 200, 200]);
});
