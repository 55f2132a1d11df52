import { Worker } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });

/** The running task's limits: megabytes, and the process's processor time in milliseconds. 0 is no limit. */
const limits = new BigInt64Array(new SharedArrayBuffer(16));
new Worker(new URL("watchdog.js", import.meta.url), { workerData: { limits, parent: process.ppid } }).unref();

function setLimits(megabytes = 0, cpuSeconds = 0) {
  const { user, system } = process.cpuUsage();
  Atomics.store(limits, 0, BigInt(Math.ceil(megabytes)));
  Atomics.store(limits, 1, BigInt(cpuSeconds && Math.ceil((user + system) / 1000 + cpuSeconds * 1000)));
}

process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, but the server lets running work finish first.
process.on("SIGINT", () => {});
process.on("message", async ({ file, name, input, megabytes, cpuSeconds }) => {
  try {
    const tasks = await import(file);
    setLimits(megabytes, cpuSeconds);
    await new Promise((sent) => process.send({ kind: "started" }, sent));
    const value = await tasks[name](input);
    process.send({ kind: "done", value, rss: process.memoryUsage.rss() });
  } catch (error) {
    process.send(
      error?.name === "ToolError"
        ? { kind: "refused", code: error.code, message: error.message, rss: process.memoryUsage.rss() }
        : { kind: "failed", stack: String(error?.stack ?? error) },
    );
  } finally {
    setLimits();
  }
});
