import { describe, expect, test } from "vitest";
import { createClient, SvcError } from "../../../generated/client.ts";
import { delayBeforeRetry } from "../../../runtime/client/retry.ts";
import { reply, scriptedServer } from "./scripted-server.ts";

const ok = reply(200, { status: "ok", data: {} });
const refuse = (status, code, headers) => reply(status, { error: { code, message: "No." } }, headers);
const hangUp = (response) => response.destroy();
const stall = () => {};
const breakOff = (response) =>
  response.writeHead(200, { "content-length": 99 }).write('{"sta', () => response.destroy());

async function against(steps, options) {
  const server = await scriptedServer(...steps);
  return { ...server, svc: createClient({ url: server.url, token: "t", retryDelayMs: 1, ...options }) };
}

describe("retries", () => {
  test("follow a 429, a 503 and a lost connection, with the same key and bytes", async () => {
    const input = { name: "first" };
    const onRetry = () => Object.assign(input, { name: "changed meanwhile" });
    const steps = [refuse(429, "RATE_LIMITED"), reply(503, "Down"), hangUp, breakOff, ok];
    const { svc, seen } = await against(steps, { onRetry });
    expect((await svc.crm_create_client(input)).status).toBe("ok");
    const first = [expect.stringMatching(/^\w{32}$/), '{"name":"first"}'];
    expect(seen.map(({ headers, body }) => [headers["idempotency-key"], body])).toEqual(Array(5).fill(first));
    expect(new Set(seen.map(({ headers }) => headers["idempotency-key"])).size).toBe(1);
  });

  test.each([400, 401, 403, 409, 500])("do not follow a %i", async (status) => {
    const { svc, seen } = await against([refuse(status, "SOME_CODE"), ok]);
    await expect(svc.whoami()).rejects.toMatchObject({ status, code: "SOME_CODE" });
    expect(seen).toHaveLength(1);
  });

  test("end, and leave the key for a later try", async () => {
    const { svc, seen } = await against([refuse(503, "UNAVAILABLE")]);
    const { error } = await svc.crm_create_client.attempt({ name: "a" });
    expect(error).toMatchObject({ code: "UNAVAILABLE", idempotencyKey: seen[0].headers["idempotency-key"] });
    expect(seen).toHaveLength(5);
    await svc.whoami.attempt({}, { retries: 0 });
    expect(seen).toHaveLength(6);
  });

  test("wait longer each time, by a random amount, and outlast a minute of throttling", () => {
    const throttled = new SvcError("RATE_LIMITED", "", { status: 429 });
    const samples = (done) => Array.from({ length: 50 }, () => delayBeforeRetry(throttled, done, {}));
    let shortestTotal = 0;
    for (let done = 0; done < 10; done++) {
      const [waits, ceiling] = [samples(done), Math.min(250 * 2 ** done, 30_000)];
      expect(Math.min(...waits)).toBeGreaterThanOrEqual(ceiling / 2);
      expect(Math.max(...waits)).toBeLessThanOrEqual(ceiling);
      expect(new Set(waits).size).toBeGreaterThan(40);
      shortestTotal += ceiling / 2;
    }
    expect(shortestTotal).toBeGreaterThan(60_000);
    expect(delayBeforeRetry(throttled, 10, {})).toBeUndefined();
    expect(["7", "86400"].map((after) => delayBeforeRetry(throttled, 0, {}, after))).toEqual([7000, 30_000]);
    expect(delayBeforeRetry(throttled, 0, {}, "Thu, 01 Jan 2099 00:00:00 GMT")).toBe(30_000);
  });
});

describe("a signal", () => {
  test("ends the wait before a retry", async () => {
    const controller = new AbortController();
    const onRetry = () => setTimeout(() => controller.abort("enough"), 5);
    const { svc, seen } = await against([refuse(429, "RATE_LIMITED")], { retryDelayMs: 30_000, onRetry });
    await expect(svc.whoami({}, { signal: controller.signal })).rejects.toBe("enough");
    expect(seen).toHaveLength(1);
  });

  test("ends a request under way, and prevents a new one", async () => {
    const controller = new AbortController();
    const { svc, seen } = await against([() => controller.abort("enough")]);
    for (const _ of [1, 2])
      await expect(svc.whoami({}, { signal: controller.signal })).rejects.toBe("enough");
    expect(seen).toHaveLength(1);
  });
});

test("a server that never answers, or is gone, is a failed connection", async () => {
  const { svc, close, url } = await against([stall], { retries: 1 });
  await expect(svc.whoami({}, { timeoutMs: 50 })).rejects.toThrow(
    `No answer from ${url} (timed out after 0.05 s).`,
  );
  await close();
  await expect(svc.whoami()).rejects.toMatchObject({
    code: "CONNECTION_FAILED",
    message: expect.stringContaining("ECONNREFUSED"),
  });
});

test.each([
  [reply(502, "<html><title>502 Bad\n Gateway</title></html>"), 502, 'HTTP 502 with "502 Bad Gateway"'],
  [reply(200, "<html><title>Sign in to the Wi-Fi</title>"), 200, "Sign in to the Wi-Fi"],
  [reply(200, ""), 200, "an empty body"],
  [reply(403, { message: "Blocked" }), 403, "Blocked"],
  [reply(301, "", { location: "/elsewhere" }), 301, 'a redirect to "/elsewhere"'],
])("a proxy's own answer is a clear error (%#)", async (step, status, words) => {
  const { svc, seen } = await against([step]);
  const message = expect.stringContaining(words);
  await expect(svc.whoami()).rejects.toMatchObject({ code: "UNEXPECTED_RESPONSE", status, message });
  expect(seen).toHaveLength(1);
});

test("a list whose cursor never moves is an error, not a loop", async () => {
  const { svc } = await against([reply(200, { data: { clients: [], next_cursor: "same" } })]);
  await expect(svc.crm_list_clients.rows().next()).rejects.toThrow("repeats its cursor");
});

test("a path prefix and extra headers are kept", async () => {
  const { url, seen } = await scriptedServer(ok);
  await createClient({ url: `${url}/svc/`, token: "t\n", headers: { "x-trace": "1" } }).whoami();
  expect(seen).toMatchObject([
    { url: "/svc/v1/tools/whoami", headers: { authorization: "Bearer t", "x-trace": "1" } },
  ]);
});

test("a bad URL or token is refused at once, without being quoted", () => {
  for (const url of ["localhost:8787", "", undefined, "https://user:secret@example.com"])
    expect(() => createClient({ url })).toThrow(/^The URL must look like/);
  expect(() => createClient({ url: "https://example.com", token: "svc_sk_\nsecret" })).toThrow(
    /^The token has characters that no key has.$/,
  );
});
