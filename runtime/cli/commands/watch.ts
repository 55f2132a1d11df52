import { type ChildProcess, spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PACKAGE_ROOT, requireProject } from "../../service/roots.ts";
import type { Printing } from "../output.ts";

// Each run is a new process, because a module that has been imported cannot be loaded again.

const POLL_MS = 200;

interface Run {
  child: ChildProcess;
  exitCode: Promise<number | null>;
}

function runSvc(args: string[]): Run {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "runtime/cli/bin.js"), ...args], {
    stdio: ["ignore", 1, 2],
  });
  return { child, exitCode: new Promise((resolve) => child.on("close", resolve)) };
}

async function stop(run: Run | undefined): Promise<void> {
  run?.child.kill();
  await run?.exitCode;
}

/** The folder is polled, since file events get lost when an editor saves by renaming, and on mounted folders. */
function fingerprint(folder: string): string {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(?:ya?ml|[jt]sx?|sql)$/i.test(name),
    );
    return names
      .map((name) => `${name} ${statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs}`)
      .join();
  } catch {
    return "";
  }
}

/** Generates now and after each save, until interrupted. `onGenerated` follows each run that succeeds. */
async function watch(generateArgs: string[], onGenerated: () => Promise<void>): Promise<void> {
  const { root, baseRoot } = requireProject();
  const folders = ["catalog", "handlers", ...(baseRoot ? [] : ["runtime", "codegen"])];
  const sources = () => folders.map((folder) => fingerprint(join(root, folder))).join();
  let isStopped = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      isStopped = true;
    });
  }

  for (let seen: string | undefined; !isStopped; await sleep(POLL_MS)) {
    if (sources() === seen) continue;
    seen = sources();
    const exitCode = await runSvc(["generate", ...generateArgs]).exitCode;
    // A new stub, or a save meanwhile, calls for another run first.
    if (isStopped || sources() !== seen) continue;
    if (exitCode === 0) await onGenerated();
    else console.error("\nWaiting for the next save.");
  }
}

export function generateOnSave(flags: Printing & { check?: boolean }): Promise<void> {
  return watch([...(flags.json ? ["--json"] : []), ...(flags.check ? ["--check"] : [])], async () => {});
}

/** While the catalog has problems, the last good server keeps running. */
export async function dev({ json }: Printing): Promise<void> {
  const printing = json ? ["--json"] : [];
  let server: Run | undefined;
  await watch(printing, async () => {
    await stop(server);
    server = runSvc(["serve", "--demo", ...printing]);
  });
  await stop(server);
}
