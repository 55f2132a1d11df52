import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Semaphore } from "../../../runtime/concurrency/semaphore.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

function taking(semaphore, amount, signal, key = "a") {
  const taker = { outcome: "waiting" };
  semaphore
    .acquire(key, amount, signal)
    .then((isAdmitted) => Object.assign(taker, { outcome: isAdmitted ? "in" : "refused" }));
  return taker;
}

test("a small taker does not pass a large one, which would then never get in", async () => {
  const semaphore = new Semaphore(10, { timeoutMs: 1000 });
  const takers = [6, 6, 1].map((amount, index) => taking(semaphore, amount, undefined, "abc"[index]));
  await vi.advanceTimersByTimeAsync(999);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "waiting", "waiting"]);
  semaphore.release("a", 6);
  await vi.advanceTimersByTimeAsync(5000);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "in", "in"]);
});

test("one that times out takes nothing, and lets the next in", async () => {
  const semaphore = new Semaphore(10, { timeoutMs: 1000 });
  const takers = [6, 6].map((amount) => taking(semaphore, amount));
  await vi.advanceTimersByTimeAsync(500);
  takers.push(taking(semaphore, 4));
  await vi.advanceTimersByTimeAsync(500);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "refused", "in"]);
});

test("one whose signal aborts does the same, and without a time-out the others wait for good", async () => {
  const [semaphore, leaving] = [new Semaphore(10), new AbortController()];
  const takers = [
    taking(semaphore, 6),
    taking(semaphore, 6, leaving.signal),
    taking(semaphore, 4),
    taking(semaphore, 1),
  ];
  leaving.abort();
  takers.push(taking(semaphore, 1, leaving.signal));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "refused", "in", "waiting", "refused"]);
});

test("a key at its share waits without holding up the others", async () => {
  const semaphore = new Semaphore(16, { share: 12 });
  const served = [];
  for (const label of ["a1", "a2", "a3", "a4", "b1"])
    semaphore.acquire(label[0], 4).then(() => served.push(label));
  await vi.advanceTimersByTimeAsync(1);
  expect(served.join(" ")).toBe("a1 a2 a3 b1");
  semaphore.release("b", 4);
  await vi.advanceTimersByTimeAsync(1);
  expect(served).not.toContain("a4");
  semaphore.release("a", 4);
  await vi.advanceTimersByTimeAsync(1);
  expect(served.at(-1)).toBe("a4");
});

/** Asks for a permit under the first letter of each name, and lists the names as they are served. */
function ask(semaphore: Semaphore, names: string[], served: string[] = []): string[] {
  for (const name of names) void semaphore.acquire(name.charAt(0)).then(() => served.push(name));
  return served;
}

test("keys take turns, and each key's waiters keep their order", async () => {
  const semaphore = new Semaphore(1);
  const served = ask(semaphore, ["a1", "a2", "a3", "a4", "b1", "b2", "c1"]);
  for (let turn = 0; turn < 7; turn++) {
    await null;
    semaphore.release((served[turn] as string).charAt(0));
  }
  expect(served).toEqual(["a1", "b1", "c1", "a2", "b2", "a3", "a4"]);
});

test("a free permit goes to the key that holds the fewest", async () => {
  const semaphore = new Semaphore(3);
  const served = ask(semaphore, ["a1", "a2", "b1", "a3", "b2"]);
  semaphore.release("b");
  await null;
  expect(served).toEqual(["a1", "a2", "b1", "b2"]);
});

test("reserved permits go only to keys that hold none", async () => {
  const semaphore = new Semaphore(4, { reserved: 2 });
  const served = ask(semaphore, ["a1", "a2", "a3", "b1", "b2", "c1", "d1"]);
  await null;
  expect(served).toEqual(["a1", "a2", "b1", "c1"]);
  for (const key of ["c", "d", "b", "b"]) semaphore.release(key);
  await null;
  expect(served.slice(4)).toEqual(["d1", "b2"]);
  semaphore.release("a");
  await null;
  expect(served.slice(6)).toEqual(["a3"]);
});

test("a waiter that times out or is aborted takes no permit", async () => {
  const [semaphore, leaving] = [new Semaphore(1, { timeoutMs: 1000 }), new AbortController()];
  expect(semaphore.tryAcquire("a")).toBe(true);
  const waits = [semaphore.acquire("b"), semaphore.acquire("c", 1, leaving.signal)];
  leaving.abort();
  expect([semaphore.hasWaiters("b"), semaphore.hasWaiters("c")]).toEqual([true, false]);
  vi.advanceTimersByTime(1000);
  expect(await Promise.all(waits)).toEqual([false, false]);
  semaphore.release("a");
  expect(await semaphore.acquire("c", 1, leaving.signal)).toBe(false);
  expect([semaphore.tryAcquire("d"), semaphore.tryAcquire("e")]).toEqual([true, false]);
});

test("with an infinite reserve, any number of keys hold one permit each", async () => {
  const served = ask(new Semaphore(Infinity, { reserved: Infinity }), ["a1", "a2", "b1", "b2", "c1"]);
  await null;
  expect(served).toEqual(["a1", "b1", "c1"]);
});
