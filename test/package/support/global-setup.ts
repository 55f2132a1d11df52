import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../../../runtime/service/roots.ts";

const run = (program, ...args) => execFileSync(program, args, { cwd: PACKAGE_ROOT, encoding: "utf8" }).trim();

/** A repository of the working tree as it is now, so that what is not yet committed is tested too. */
function snapshot(repository) {
  const git = (...args) => run("git", `--git-dir=${repository}`, "--work-tree=.", ...args);
  run("git", "init", "--quiet", "--bare", repository);
  git("add", "--all");
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgSign=false"];
  git(
    ...settings.flatMap((setting) => ["-c", setting]),
    "commit",
    "--quiet",
    "--no-verify",
    "--message=Snapshot",
  );
  return `git+${pathToFileURL(repository)}`;
}

export default function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "svc-package-")));
  provide("scratch", scratch);
  provide("sources", {
    tarball: join(scratch, run("npm", "pack", "--silent", "--pack-destination", scratch)),
    git: snapshot(join(scratch, "svc.git")),
  });
  return () => rm(scratch, { recursive: true, force: true });
}
