import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../runtime/service/roots.ts";

export const SVC = join(PACKAGE_ROOT, "runtime/cli/bin.js");

const scratch = mkdtempSync(join(tmpdir(), "svc-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, "b-"));

/** Takes each measurement once a round, so that the machine's moods touch all alike, and gives the medians. */
export async function interleaved(measurements, rounds) {
  const names = Object.keys(measurements);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const turn = round % names.length;
    for (const name of [...names.slice(turn), ...names.slice(0, turn)])
      samples[name].push(await measurements[name]());
  }
  const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
  return Object.fromEntries(names.map((name) => [name, median(samples[name])]));
}

export function runNode(args, options) {
  return execFileSync(process.execPath, args, {
    encoding: "utf8",
    ...options,
    env: { ...process.env, ...options?.env },
  });
}

/** Gives a function that runs one `svc admin` command with these settings, and gives its result. */
export const adminIn = (env) => (line) =>
  JSON.parse(runNode([SVC, "admin", ...line.split(" "), "--json"], { env }));

/** Starts a server that prints its URL. Its log goes to a file, as in production. */
export async function startServer(args, env) {
  const log = join(scratchFolder(), "log");
  const child = spawn(process.execPath, args, {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, NODE_ENV: "production", HOST: "127.0.0.1", PORT: "0", ...env },
    stdio: ["ignore", "pipe", openSync(log, "w")],
  });
  process.on("exit", () => child.kill());
  const ended = new Promise((resolve) => child.on("close", resolve));
  const printed = await Promise.race([new Promise((resolve) => child.stdout.once("data", resolve)), ended]);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(printed)?.[0];
  if (!url) throw new Error(`${args.join(" ")} did not start:\n${readFileSync(log, "utf8")}`);
  return { url, pid: child.pid, stop: () => child.kill() && ended };
}

export const residentMegabytes = (pid) =>
  Math.round((Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1024) / 1e6);

export const peakMiB = (pid) =>
  Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024);

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([`\n${title}\n`, line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n"));
}
