import { Worker } from "node:worker_threads";
import type { ToolError } from "../errors/tool-error.ts";
import { importSource } from "../source-files.ts";
import type { TaskReply, TaskRequest } from "./messages.ts";

/** The running task's limits: megabytes, and the process's processor time in milliseconds. 0 is no limit. */
const limits = new BigInt64Array(new SharedArrayBuffer(16));
new Worker(new URL("watchdog.js", import.meta.url), { workerData: { limits, parent: process.ppid } }).unref();

function setLimits(megabytes = 0, cpuSeconds = 0) {
  const { user, system } = process.cpuUsage();
  Atomics.store(limits, 0, BigInt(Math.ceil(megabytes)));
  Atomics.store(limits, 1, BigInt(cpuSeconds && Math.ceil((user + system) / 1000 + cpuSeconds * 1000)));
}

const reply = (message: TaskReply, sent = () => {}) => process.send?.(message, sent);

const isRefusal = (error: unknown): error is ToolError =>
  error instanceof Error && error.name === "ToolError";

process.on("disconnect", () => process.exit());
// Ctrl-C and a service manager signal the whole process group, but the server lets running work finish first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("message", async ({ file, name, input, megabytes, cpuSeconds }: TaskRequest) => {
  try {
    const tasks = await importSource<Record<string, (input: unknown) => unknown>>(new URL(file));
    const task = tasks[name];
    if (!task) throw new Error(`${file} exports no ${name}.`);
    setLimits(megabytes, cpuSeconds);
    await new Promise<void>((sent) => reply({ kind: "started" }, sent));
    const value = await task(input);
    reply({ kind: "done", value, rss: process.memoryUsage.rss() });
  } catch (error) {
    reply(
      isRefusal(error)
        ? { kind: "refused", code: error.code, message: error.message, rss: process.memoryUsage.rss() }
        : { kind: "failed", stack: String((error instanceof Error && error.stack) || error) },
    );
  } finally {
    setLimits();
  }
});
