import { scratchFolder } from "../../support/folders.ts";
import { start } from "../../support/processes.ts";
import { userEnvironment } from "./nodes.ts";

/** A user's shell, by default in a new, empty folder. `env` may be added to at any time. */
export function terminalWith(node, settings, cwd = scratchFolder()) {
  const env = { ...userEnvironment(node), XDG_CONFIG_HOME: scratchFolder(), ...settings };
  const begin = (script) => start("bash", ["-ec", script], { cwd, env, asGroup: true });

  /** What the script prints. It throws unless all its commands succeed. */
  async function run(script) {
    const { code, stdout, stderr } = await begin(script).ended;
    if (code !== 0) throw new Error(`${script}\nexited with ${code}:\n${stderr}${stdout}`);
    return stdout;
  }
  return { cwd, env, begin, run };
}
