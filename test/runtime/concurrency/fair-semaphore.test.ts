import { afterEach, expect, test, vi } from "vitest";
import { FairSemaphore } from "../../../runtime/concurrency/fair-semaphore.ts";

afterEach(() => void vi.useRealTimers());

/** Asks for a permit under the first letter of each name, and lists the names as they are served. */
function ask(semaphore: FairSemaphore, names: string[], served: string[] = []): string[] {
  for (const name of names) void semaphore.acquire(name.charAt(0)).then(() => served.push(name));
  return served;
}

test("keys take turns, and each key's waiters keep their order", async () => {
  const semaphore = new FairSemaphore(1);
  const served = ask(semaphore, ["a1", "a2", "a3", "a4", "b1", "b2", "c1"]);
  for (let turn = 0; turn < 7; turn++) {
    await null;
    semaphore.release((served[turn] as string).charAt(0));
  }
  expect(served).toEqual(["a1", "b1", "c1", "a2", "b2", "a3", "a4"]);
});

test("a free permit goes to the key that holds the fewest", async () => {
  const semaphore = new FairSemaphore(3);
  const served = ask(semaphore, ["a1", "a2", "b1", "a3", "b2"]);
  semaphore.release("b");
  await null;
  expect(served).toEqual(["a1", "a2", "b1", "b2"]);
});

test("reserved permits go only to keys that hold none", async () => {
  const semaphore = new FairSemaphore(4, { reserved: 2 });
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
  vi.useFakeTimers();
  const [semaphore, leaving] = [new FairSemaphore(1, { timeoutMs: 1000 }), new AbortController()];
  expect(semaphore.tryAcquire("a")).toBe(true);
  const waits = [semaphore.acquire("b"), semaphore.acquire("c", leaving.signal)];
  leaving.abort();
  expect([semaphore.hasWaiters("b"), semaphore.hasWaiters("c")]).toEqual([true, false]);
  vi.advanceTimersByTime(1000);
  expect(await Promise.all(waits)).toEqual([false, false]);
  semaphore.release("a");
  expect(await semaphore.acquire("c", leaving.signal)).toBe(false);
  expect([semaphore.tryAcquire("d"), semaphore.tryAcquire("e")]).toEqual([true, false]);
});
