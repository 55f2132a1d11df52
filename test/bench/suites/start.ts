import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PACKAGE_ROOT } from "../../../runtime/service/roots.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import {
  interleaved,
  printTable,
  residentMegabytes,
  runNode,
  SVC,
  scratchFolder,
  startServer,
} from "../measure.ts";

/** A start is short and noisy, so it gets more rounds than a load test. */
const STARTS_A_ROUND = 8;
const IDLE_SECONDS = 30;

/** The executable as the tarball has it: built, and with no source to check for changes. */
function installedCopy() {
  const root = scratchFolder();
  for (const name of ["package.json", "dist", "runtime/cli/bin.js"])
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"));
  return join(root, "runtime/cli/bin.js");
}

export async function run({ rounds }) {
  const server = await startServer([SVC, "serve"], {
    DATABASE_URL: await startPostgres(),
    SVC_DATA_DIR: scratchFolder(),
  });
  const memory = [residentMegabytes(server.pid)];
  for (let second = 0; second < IDLE_SECONDS; second++) {
    await sleep(1000);
    memory.push(residentMegabytes(server.pid));
  }

  // With this set, every Node process first parses the certificates, which would flatter the ratios.
  const env = { SVC_URL: server.url, XDG_CONFIG_HOME: scratchFolder(), NODE_EXTRA_CA_CERTS: undefined };
  const timed = (args) => () => {
    const started = performance.now();
    runNode(args, { env });
    return performance.now() - started;
  };
  const commands = { "node -e 0": timed(["-e", "0"]) };
  for (const [place, svc] of Object.entries({ installed: installedCopy(), "in a checkout": SVC })) {
    for (const word of ["--help", "health"]) commands[`svc ${word}, ${place}`] = timed([svc, word]);
  }
  const times = await interleaved(commands, rounds * STARTS_A_ROUND);
  await server.stop();

  printTable(
    `Milliseconds from start to exit, on Node ${process.versions.node}`,
    ["Command", "Median", "Ratio"],
    Object.entries(times).map(([name, ms]) => [name, ms.toFixed(0), (ms / times["node -e 0"]).toFixed(2)]),
  );
  printTable(
    "Megabytes resident in an idle `svc serve` on Postgres",
    ["Once it listens", "Most", `After ${IDLE_SECONDS} seconds`],
    [[memory[0], Math.max(...memory), memory.at(-1)]],
  );
}
