import { workerData } from "node:worker_threads";

// A thread of its own, since a task may never yield. V8's own limit counts neither buffers nor WebAssembly.
const { limits, parent } = workerData;
setInterval(() => {
  const [megabytes, cpuMs] = [0, 1].map((index) => Number(Atomics.load(limits, index)));
  const isOver = megabytes > 0 && process.memoryUsage.rss() > megabytes * 2 ** 20;
  if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  const { user, system } = process.cpuUsage();
  // The signal tells the server which limit it was.
  if (cpuMs > 0 && (user + system) / 1000 > cpuMs) process.kill(process.pid, "SIGALRM");
}, 50);
