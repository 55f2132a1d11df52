import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refresh } from "../../../runtime/build/refresh.js";
import { PACKAGE_ROOT } from "../../../runtime/service/roots.ts";

export default async function setup({ provide }) {
  await refresh(PACKAGE_ROOT);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "svc-faults-")));
  provide("scratch", scratch);
  // Optimising the embedded database's code would be a third of the cost of each start.
  provide("nodeFlags", ["--wasm-tiering-budget=100000000"]);
  return () => rmSync(scratch, { recursive: true, force: true });
}
