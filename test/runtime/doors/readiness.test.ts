import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../runtime/doors/http/server.ts";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { serve } from "../../support/processes.ts";
import { send, useServer } from "../../support/server.ts";

const server = useServer();

async function probe({ url }) {
  const { status, body } = await send(`${url}/ready`);
  return `${status} ${body.status}`;
}

/** A second door to the shared database, whose queries pass through `line.pass` first. */
async function doorBehind(line) {
  const http = await listen("127.0.0.1", 0);
  onTestFinished(() => http.close());
  const { database } = server.services;
  const driver = { batch: (queries) => line.pass().then(() => database.driver.batch(queries)) };
  return { url: http.url, open: () => http.open({ ...server.services, database: { driver } }) };
}

test("a server is ready only once it has started, and however many ask, the database is asked once", async () => {
  let asked = 0;
  const door = await doorBehind({ pass: async () => asked++ });
  expect(await probe(door)).toBe("503 starting");
  door.open();
  expect(await Promise.all(Array.from({ length: 10 }, () => probe(door)))).toEqual(
    Array(10).fill("200 ready"),
  );
  expect(asked).toBe(1);
  expect((await fetch(`${door.url}/ready`, { method: "HEAD" })).status).toBe(200);
  expect((await send(`${server.url}/v1/ready`)).status).toBe(404);
});

test.each([
  ["refuses", () => Promise.reject(new Error("Refused"))],
  ["hangs", () => new Promise(() => {})],
])("while the database %s a server is alive but not ready, and it recovers by itself", async (_, pass) => {
  const line = { pass };
  const door = await doorBehind(line);
  door.open();
  expect([await probe(door), (await send(`${door.url}/v1/health`)).status]).toEqual([
    "503 database_unavailable",
    200,
  ]);
  line.pass = async () => {};
  await expect.poll(() => probe(door), { timeout: 30_000, interval: 200 }).toBe("200 ready");
});

test("after SIGTERM, /ready fails while requests are still answered for the drain delay", async () => {
  const running = await serve([], {
    env: { ...(await migratedDatabaseSettings()), SVC_DRAIN_DELAY_SECONDS: "3" },
  });
  await expect.poll(() => probe(running), { timeout: 30_000 }).toBe("200 ready");
  const ended = running.stop();
  await expect.poll(() => probe(running), { timeout: 3000 }).toBe("503 draining");
  expect((await send(`${running.url}/v1/health`)).status).toBe(200);
  expect((await ended).code).toBe(0);
});

test("a signal that comes twice at once, as under npm, still drains, and a later one ends the wait", async () => {
  const running = await serve([], {
    env: { ...(await migratedDatabaseSettings()), SVC_DRAIN_DELAY_SECONDS: "600" },
  });
  await expect.poll(() => probe(running), { timeout: 30_000 }).toBe("200 ready");
  running.stop("SIGINT");
  await expect.poll(() => probe(running), { timeout: 3000, interval: 5 }).toBe("503 draining");
  running.stop("SIGINT");
  expect(await probe(running)).toBe("503 draining");

  const interruptAgain = () => {
    running.stop("SIGINT");
    return running.child.signalCode;
  };
  await expect.poll(interruptAgain, { timeout: 10_000 }).toBe("SIGINT");
});
