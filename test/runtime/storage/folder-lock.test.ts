import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { socketFolder, tryLock } from "../../../runtime/storage/folder-lock.ts";
import { scratchFolder } from "../../support/folders.ts";

test.each([
  ["a short", "data"],
  ["a very long", "long name ".repeat(20)],
])("a folder with %s path has one holder at a time", async (_, name) => {
  const dataDir = join(scratchFolder(), name);
  mkdirSync(dataDir);
  const first = await tryLock(dataDir, "serve");
  expect(await tryLock(dataDir, "admin")).toEqual({ holder: { purpose: "serve", pid: process.pid } });
  first.release();
  const second = await tryLock(dataDir, "admin");
  expect(second.holder).toBeUndefined();
  second.release();
  expect(statSync(socketFolder(dataDir)).mode & 0o777).toBe(0o700);
});

test("of many that try at once, no two win", async () => {
  const dataDir = scratchFolder();
  let holders = 0;
  const turns = Array.from({ length: 8 }, async (_, index) => {
    for (;;) {
      const attempt = await tryLock(dataDir, "admin");
      const together = attempt.holder ? 0 : ++holders;
      await new Promise((resolve) => setTimeout(resolve, index * 3));
      if (attempt.holder) continue;
      holders--;
      attempt.release();
      return together;
    }
  });
  expect(await Promise.all(turns)).toEqual(Array(8).fill(1));
});
