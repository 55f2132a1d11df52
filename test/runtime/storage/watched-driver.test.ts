import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ConnectionError, DatabaseError, query } from "../../../runtime/storage/driver.ts";
import { watchedDriver } from "../../../runtime/storage/watched-driver.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] }));
afterEach(() => void vi.useRealTimers());

/** A database that never finishes the query `slow`, and answers nothing while it is silent. */
function watching() {
  const database = { isSilent: false };
  const driver = watchedDriver(() => {
    const unanswered = [];
    return {
      batch: ([{ text }]) =>
        new Promise((resolve, reject) => {
          if (database.isSilent || text === "slow") unanswered.push(reject);
          else if (database.refusal) reject(new DatabaseError(database.refusal, undefined, "Refused"));
          else resolve([]);
        }),
      async close() {
        for (const reject of unanswered) reject(new ConnectionError("closed"));
      },
    };
  });
  function send(text) {
    const sent = { outcome: "waiting" };
    driver.batch([query(text)]).then(
      () => Object.assign(sent, { outcome: "answered" }),
      (error) => Object.assign(sent, { outcome: error.name }),
    );
    return sent;
  }
  return Object.assign(database, { send });
}

async function after(seconds, sent) {
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  return sent.outcome;
}

test("a slow query is left alone for longer than Postgres lets it run, and no longer", async () => {
  const slow = watching().send("slow");
  expect(await after(40, slow)).toBe("waiting");
  expect(await after(6, slow)).toBe("ConnectionError");
});

test.each([
  ["a pooler whose database is down", "08P01", "ConnectionError"],
  ["a database with no connection to spare", "53300", "waiting"],
])(
  "a query that waits at %s, which refuses others with %s, is after five seconds: %s",
  async (_, refusal, outcome) => {
    const database = Object.assign(watching(), { refusal });
    expect(await after(5, database.send("slow"))).toBe(outcome);
  },
);

test("a silent database fails what waits within five seconds, later queries at once, and none once it is back", async () => {
  const database = watching();
  database.isSilent = true;
  const first = database.send("quick");
  expect(await after(3, first)).toBe("waiting");
  expect(await after(2, first)).toBe("ConnectionError");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await after(0, database.send("quick"))).toBe("ConnectionError");
  database.isSilent = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(await after(0, database.send("quick"))).toBe("answered");
});
