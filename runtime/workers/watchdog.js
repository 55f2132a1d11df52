import { workerData } from "node:worker_threads";

// A thread of its own, since a task may never yield. V8's own limit counts neither buffers nor WebAssembly.
const { limit, parent } = workerData;
setInterval(() => {
  const megabytes = Atomics.load(limit, 0);
  const isOver = megabytes > 0 && process.memoryUsage.rss() > megabytes * 2 ** 20;
  if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 50);
