import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folderWithPackage, PACKAGE_ROOT } from "../../support/folders.ts";
import { start } from "../../support/processes.ts";

const BLOCK_LIMIT_MS = 90_000;

const PROGRAMS = {
  "bin/svc": `#!/bin/sh\nexec node "${PACKAGE_ROOT}/runtime/cli/bin.js" "$@"\n`,
  // The checkout's programs are on the PATH. npm's own npx takes half a second to find them.
  "bin/npx": '#!/bin/sh\nexec "$@"\n',
};

/** Runs each file that is named on its input, and then prints the working folder. */
const LOOP = `set -euo pipefail
while read -r __block; do
  source "$__block" >"$__block.out" 2>&1 </dev/null
  echo "$__block ended in $PWD"
done`;

/** One bash in an empty folder, where `svc` can be run and imported. It ends with the test, as does all that it started. */
export function openShell(env) {
  const home = folderWithPackage({ ...PROGRAMS, "package.json": '{ "type": "module" }' });
  for (const program of Object.keys(PROGRAMS)) chmodSync(join(home, program), 0o755);
  const folders = [join(home, "bin"), dirname(process.execPath), join(PACKAGE_ROOT, "node_modules/.bin")];
  const PATH = [...folders, process.env.PATH].join(delimiter);
  const shell = { cwd: join(home, "work"), run };
  mkdirSync(shell.cwd);
  const bash = start("bash", ["-c", LOOP], {
    cwd: shell.cwd,
    env: { ...env, PATH, XDG_CONFIG_HOME: home, NO_COLOR: "1" },
    asGroup: true,
    keepsInput: true,
  });

  /** Gives the output of both streams, and a `failure` if the script did not reach its end. */
  async function run(name, script) {
    const file = join(home, name);
    writeFileSync(file, script);
    bash.child.stdin.write(`${file}\n`);
    const failure = await Promise.race([
      bash.printed(new RegExp(`/${name} ended in (.*)\n`)).then(
        ([, cwd]) => {
          shell.cwd = cwd;
        },
        () => `The block exited with ${bash.child.exitCode}.`,
      ),
      sleep(BLOCK_LIMIT_MS, "The block did not end.", { ref: false }),
    ]);
    return { failure, output: existsSync(`${file}.out`) ? readFileSync(`${file}.out`, "utf8") : "" };
  }
  return shell;
}
