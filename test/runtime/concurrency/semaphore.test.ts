import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Semaphore } from "../../../runtime/concurrency/semaphore.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

function taking(semaphore, amount, signal) {
  const taker = { outcome: "waiting" };
  semaphore
    .acquire(amount, signal)
    .then((isAdmitted) => Object.assign(taker, { outcome: isAdmitted ? "in" : "refused" }));
  return taker;
}

test("a small taker does not pass a large one, which would then never get in", async () => {
  const semaphore = new Semaphore(10, 1000);
  const takers = [6, 6, 1].map((amount) => taking(semaphore, amount));
  await vi.advanceTimersByTimeAsync(999);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "waiting", "waiting"]);
  semaphore.release(6);
  await vi.advanceTimersByTimeAsync(5000);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "in", "in"]);
});

test("one that times out takes nothing, and lets the next in", async () => {
  const semaphore = new Semaphore(10, 1000);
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

test("owners take turns, each in its own order", async () => {
  const semaphore = new Semaphore(1);
  const served = [];
  const take = async (label) => {
    await semaphore.acquire(1, undefined, label[0]);
    served.push(label);
    semaphore.release(1, label[0]);
  };
  await Promise.all(["a1", "a2", "a3", "a4", "b1", "b2", "c1"].map(take));
  expect(served.join(" ")).toBe("a1 a2 b1 c1 a3 b2 a4");
});

test("an owner at its share waits without holding up the others", async () => {
  const semaphore = new Semaphore(16, undefined, 12);
  const served = [];
  for (const label of ["a1", "a2", "a3", "a4", "b1"])
    semaphore.acquire(4, undefined, label[0]).then(() => served.push(label));
  await vi.advanceTimersByTimeAsync(1);
  expect(served.join(" ")).toBe("a1 a2 a3 b1");
  semaphore.release(4, "b");
  await vi.advanceTimersByTimeAsync(1);
  expect(served).not.toContain("a4");
  semaphore.release(4, "a");
  await vi.advanceTimersByTimeAsync(1);
  expect(served.at(-1)).toBe("a4");
});
