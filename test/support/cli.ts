import { vi } from "vitest";
import { main } from "../../runtime/cli/main.ts";
import { UNSET } from "./processes.ts";

/** Runs `svc` within this process, since starting another for each case would take a second. `printed` fills as it goes. */
export async function runSvc(args, env, printed = { stdout: "", stderr: "" }) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const into = (stream, end) => (text, written) => {
    printed[stream] += text + end;
    if (typeof written === "function") written();
  };
  const spies = [
    vi.spyOn(console, "log").mockImplementation(into("stdout", "\n")),
    vi.spyOn(console, "error").mockImplementation(into("stderr", "\n")),
    vi.spyOn(process.stdout, "write").mockImplementation(into("stdout", "")),
    vi.spyOn(process.stderr, "write").mockImplementation(into("stderr", "")),
    vi.spyOn(process.stdout, "on").mockReturnThis(),
  ];
  try {
    await main(["node", "svc", ...(Array.isArray(args) ? args : args.split(" "))]);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
}

/** Gives a function that runs `svc admin … --json` within this process, one at a time. It throws unless the command succeeds. */
export function adminOf(env) {
  const settings = { ...UNSET, ...env };
  return async (line, ...args) => {
    const { code, stdout, stderr } = await runSvc(["admin", ...line.split(" "), ...args, "--json"], settings);
    if (code !== 0) throw new Error(`svc admin ${line} exited with ${code}:\n${stderr}${stdout}`);
    return JSON.parse(stdout);
  };
}
