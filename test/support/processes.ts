import { spawn } from "node:child_process";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { PACKAGE_ROOT, scratchFolder } from "./folders.ts";

const BIN = join(PACKAGE_ROOT, "runtime/cli/bin.js");

/** The developer's own settings must not reach a test's command. */
export const UNSET = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(SVC_(?!TEST_NO_SYNC$)|DATABASE_URL$|PORT$|HOST$|GIT_|FORCE_COLOR$)/.test(name))
    .map((name) => [name, undefined]),
);
const cleanEnv = { ...process.env, ...UNSET };

/**
 * Starts a program. If it still runs, it is killed at the end of the test, or whenever `atEnd` has that done.
 * With `asGroup` it leads a process group of its own, and a signal reaches its children too, as a terminal's does.
 */
export function start(
  program,
  args,
  { cwd = PACKAGE_ROOT, env, input, asGroup, atEnd = onTestFinished, user, keepsInput } = {},
) {
  const child = spawn(program, args, { cwd, env: { ...cleanEnv, ...env }, detached: asGroup, ...user });
  let isClosed = false;
  child.on("close", () => {
    isClosed = true;
  });
  if (!keepsInput) child.stdin.end(input);
  const running = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      running[stream] += text;
    });
  }
  running.ended = new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (code) => resolve({ code, stdout: running.stdout, stderr: running.stderr }));
  });
  running.stop = (signal = "SIGTERM") => {
    if (!asGroup) child.kill(signal);
    else if (child.pid && !isClosed) process.kill(-child.pid, signal);
    return running.ended;
  };
  /** The first match of `pattern` in standard output, once it is there. */
  running.printed = (pattern) =>
    new Promise((resolve, reject) => {
      function look() {
        const match = pattern.exec(running.stdout);
        if (!match) return;
        child.stdout.off("data", look);
        resolve(match);
      }
      child.stdout.on("data", look);
      look();
      running.ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${running.stderr}`)));
    });
  atEnd(() => running.stop("SIGKILL"));
  return running;
}

export function startSvc(args, options) {
  // Or it would use the developer's own login.
  const env = { XDG_CONFIG_HOME: scratchFolder(), ...options?.env };
  return start(process.execPath, [...(inject("nodeFlags") ?? []), BIN, ...args], { ...options, env });
}

/** Runs `svc` to its end, and gives `{ code, stdout, stderr }`. */
export function svc(args, options) {
  return startSvc(args, options).ended;
}

/** Runs `svc … --json`, and gives what it printed. It throws unless the command succeeds. */
export async function svcJson(args, options) {
  const { code, stdout, stderr } = await svc([...args, "--json"], options);
  if (code !== 0) throw new Error(`svc ${args.join(" ")} exited with ${code}:\n${stderr}${stdout}`);
  return JSON.parse(stdout);
}

/** Starts `svc serve` on a free port, and waits until it says where. */
export async function serve(args, options) {
  const running = startSvc(["serve", ...args], { ...options, env: { PORT: "0", ...options?.env } });
  running.url = (await running.printed(/listening on (http:\S+),/))[1];
  return running;
}

/** Type-checks a project's folder, and gives `{ code, stdout }`. */
export function typeCheck(root) {
  const tsc = join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
  return start(process.execPath, [...inject("nodeFlags"), tsc, "-p", root]).ended;
}
