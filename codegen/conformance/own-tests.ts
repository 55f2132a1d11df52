import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const TEST_FILE = /\.test\.m?[jt]s$/;

/** The project's tests that are written for node:test. Those of another runner are left to it. */
export function findOwnTests(root: string): string[] {
  if (!existsSync(join(root, "test"))) return [];
  return readdirSync(join(root, "test"), { recursive: true, encoding: "utf8" })
    .map((file) => join("test", file))
    .filter((file) => TEST_FILE.test(file) && !file.includes("node_modules"))
    .filter((file) => /["']node:test["']/.test(readFileSync(join(root, file), "utf8")))
    .sort();
}

/** Gives whether they all passed. The runner's report goes to the file descriptor `output`. */
export async function runOwnTests(root: string, files: string[], output: 1 | 2): Promise<boolean> {
  const loader = new URL("../../runtime/loader/register.js", import.meta.url).href;
  const flags = ["--import", loader, "--test", "--test-reporter=spec"];
  const runner = spawn(process.execPath, [...flags, ...files], { cwd: root, stdio: ["ignore", output, 2] });
  const [code] = await once(runner, "exit");
  return code === 0;
}
