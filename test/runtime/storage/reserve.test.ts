import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MIB, Reserve } from "../../../runtime/storage/reserve.ts";
import { scratchFolder } from "../../support/folders.ts";

test("a reserve that someone deletes under a running server is made again", () => {
  const folder = scratchFolder();
  const reserve = new Reserve(folder, 2 * MIB);
  reserve.refill();
  rmSync(join(folder, "reserve"));
  expect(reserve.refill()).toBe(true);
  expect(statSync(join(folder, "reserve")).size).toBe(2 * MIB);
});
