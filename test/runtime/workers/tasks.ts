import { ToolError } from "svc/workers";

export const echo = (input) => ({ input, pid: process.pid, key: process.env.SVC_SECRET_KEY });

export const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function refuse() {
  throw new ToolError("NOT_FOUND", "Nothing is there.");
}

export function crash() {
  process.exit(3);
}

export function spin() {
  for (;;);
}

export function hoard() {
  const kept = [];
  for (let count = 0; count < 200; count++) kept.push(Buffer.alloc(10 * 2 ** 20, 1));
  return spin(kept);
}

export async function outlive(signal) {
  process.kill(process.pid, signal);
  await rest(50);
  return "finished";
}
