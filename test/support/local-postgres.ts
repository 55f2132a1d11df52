import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePorts } from "./ports.ts";

/** Debian keeps the server's programs off the PATH. */
function findPrograms() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(debian, version, "bin")),
  ];
  const found = folders.find((folder) =>
    ["initdb", "pg_ctl"].every((name) => existsSync(join(folder, name))),
  );
  if (!found)
    throw new Error(
      "Postgres is not installed. Install its server, such as with `apt-get install postgresql`.",
    );
  return found;
}

/**
 * A throwaway Postgres on loopback, which a test may stop and start. `url` is its superuser's. `files` go into its
 * data folder, by name.
 */
export async function localPostgres(settings = {}, files = {}) {
  const [programs, [port]] = [findPrograms(), await freePorts(1)];
  const folder = mkdtempSync(join(tmpdir(), "svc-postgres-"));
  // Postgres refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const command = (name, ...args) => [
    join(programs, name),
    ["-D", "data", ...args],
    { cwd: folder, ...nobody },
  ];
  const run = (...words) => promisify(execFile)(...command(...words));

  await run(
    "initdb",
    "--username=postgres",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C.UTF-8",
    "--no-sync",
  );
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, "data", name);
    writeFileSync(path, content, { mode: 0o600 });
    if (nobody) chownSync(path, nobody.uid, nobody.gid);
  }
  const all = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "''",
    max_connections: 200,
    ...settings,
  };
  const options = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`);
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", options.join(" "));
  await start();
  return {
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    /** The mode `immediate` is a crash: the next start recovers from the log. */
    stop: (mode) => run("pg_ctl", "stop", `--mode=${mode}`),
    remove() {
      if (existsSync(join(folder, "data/postmaster.pid")))
        execFileSync(...command("pg_ctl", "stop", "--mode=immediate"));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Starts one that goes when this process does, and gives its superuser's URL. */
export async function startPostgres(settings) {
  const { url, remove } = await localPostgres(settings);
  process.on("exit", remove);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  return url;
}
