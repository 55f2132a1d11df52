import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Room } from "../../../runtime/concurrency/semaphore.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

function taking(room, amount) {
  const taker = { outcome: "waiting" };
  room.take(amount).then((isAdmitted) => Object.assign(taker, { outcome: isAdmitted ? "in" : "refused" }));
  return taker;
}

test("a small taker does not pass a large one, which would then never get in", async () => {
  const room = new Room(10, 1000);
  const takers = [6, 6, 1].map((amount) => taking(room, amount));
  await vi.advanceTimersByTimeAsync(999);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "waiting", "waiting"]);
  room.giveBack(6);
  await vi.advanceTimersByTimeAsync(5000);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "in", "in"]);
});

test("one that runs out of patience takes nothing, and lets the next in", async () => {
  const room = new Room(10, 1000);
  const takers = [6, 6].map((amount) => taking(room, amount));
  await vi.advanceTimersByTimeAsync(500);
  takers.push(taking(room, 4));
  await vi.advanceTimersByTimeAsync(500);
  expect(takers.map(({ outcome }) => outcome)).toEqual(["in", "refused", "in"]);
});
