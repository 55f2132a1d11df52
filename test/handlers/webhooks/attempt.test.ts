import { expect, test } from "vitest";
import { attempt } from "../../../handlers/webhooks/jobs/attempt.ts";
import { pauseAfter } from "../../../handlers/webhooks/jobs/schedule.ts";
import { never, startReceiver } from "../../support/receiver.ts";

const post = ({ url }, { seconds, allowPrivateUrls = true, signal = new AbortController().signal } = {}) =>
  attempt({ url, headers: {}, body: "{}" }, { settings: { allowPrivateUrls }, signal }, seconds);

const dripping =
  (start) =>
  ({ socket }) => {
    socket.write(start);
    const timer = setInterval(() => socket.write("x"), 50);
    socket.on("close", () => clearInterval(timer));
  };

test.each([
  ["says nothing", never],
  ["drips its headers", dripping("HTTP/1.1 200 OK\r\nX-Slow: ")],
  ["drips a body of a stated length", dripping("HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n")],
  ["drips a body of no stated length", dripping("HTTP/1.1 200 OK\r\n\r\n")],
])("an endpoint that %s is cut off", async (_, answer) => {
  const { error, duration_ms } = await post(await startReceiver(answer), { seconds: 0.3 });
  expect(error).toBe("There was no complete answer within 0.3 seconds.");
  expect(duration_ms).toBeLessThan(5000);
});

test.each([
  ["is not HTTP", "\0\0 hello"],
  ["switches protocols", "HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n"],
  ["stops short", "HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\nab"],
])("an answer that %s is a failure", async (_, bytes) => {
  const { error } = await post(await startReceiver(({ socket }) => socket.end(bytes)));
  expect(error).toMatch(/^The (?:request failed|connection was closed)/);
});

test("a stored URL is not reached once private ones are forbidden", async () => {
  const receiver = await startReceiver();
  expect((await post(receiver, { allowPrivateUrls: false })).error).toContain("SVC_ALLOW_PRIVATE_URLS");
  expect(receiver.connections).toBe(0);
});

test("a server that stops does not blame the endpoint", async () => {
  const stopping = new AbortController();
  const receiver = await startReceiver(() => stopping.abort(new Error("Stopping")));
  await expect(post(receiver, { signal: stopping.signal })).rejects.toThrow("Stopping");
});

test("pauses vary by up to a tenth", () => {
  const pauses = Array.from({ length: 200 }, () => pauseAfter(2));
  expect(new Set(pauses).size).toBeGreaterThan(10);
  expect(pauses.filter((pause) => pause < 270 || pause > 330)).toEqual([]);
});
