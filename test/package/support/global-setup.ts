import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { prepareInstalls } from "./installs.ts";

export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "svc-package-")));
  provide("scratch", scratch);
  provide("installs", await prepareInstalls(process.env.TEST_PACKAGES ?? scratch));
  return () => rm(scratch, { recursive: true, force: true });
}
