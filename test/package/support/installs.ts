import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import manifest from "../../../package.json" with { type: "json" };
import { PACKAGE_ROOT } from "../../../runtime/source-files.ts";
import { NODES, userEnvironment } from "./nodes.ts";

const [RELEASE] = /^\w{40}/m.exec(readFileSync(join(PACKAGE_ROOT, ".ci/released"), "utf8"));

async function run(node, cwd, script) {
  mkdirSync(cwd, { recursive: true });
  await promisify(execFile)("bash", ["-ec", script], {
    cwd,
    env: { ...process.env, ...userEnvironment(node) },
  });
}

const install = (node, cwd, source, flags = "") =>
  run(node, cwd, `npm init --yes && npm install ${flags} '${source}'`);

/** A repository of the working tree as it is now, so that what is not yet committed is tested too. */
async function snapshot(repository) {
  await run(
    NODES[0],
    PACKAGE_ROOT,
    `git init --quiet --bare '${repository}'
    export GIT_DIR='${repository}' GIT_WORK_TREE=.
    git add --all
    git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit --quiet --no-verify --message=Snapshot`,
  );
  return `git+file://${repository}`;
}

/** Any command builds a checkout. This one borrows our compiler, which saves installing the release's own tools. */
async function packRelease(folder) {
  await run(
    NODES[0],
    folder,
    `git -C '${PACKAGE_ROOT}' archive ${RELEASE} | tar -x
    ln -s '${PACKAGE_ROOT}/node_modules' node_modules
    node runtime/cli/bin.js --version
    rm node_modules
    mv "$(npm pack --silent --ignore-scripts)" release.tgz`,
  );
  return join(folder, "release.tgz");
}

/**
 * Builds and installs all that the package tests start from, unless `folder` has it already. It gives the tarball's
 * path, and folders that held nothing before their install. Each of those is for one test file to use up.
 */
export async function prepareInstalls(folder) {
  const tarball = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  const installs = {
    tarball,
    fromTarball: NODES.map((_, index) => join(folder, `from-tarball-${index}`)),
    withoutOptional: join(folder, "without-optional"),
    fromGit: join(folder, "from-git"),
    ofRelease: join(folder, "of-release"),
  };
  const done = join(folder, "done");
  if (existsSync(done)) return installs;

  if (!existsSync(tarball))
    await run(NODES[0], PACKAGE_ROOT, `npm pack --silent --pack-destination '${folder}'`);
  const fromTarballs = async () => {
    // A tarball needs no script at all. The first of these fills npm's cache for the rest.
    for (const [index, node] of NODES.entries())
      await install(node, installs.fromTarball[index], tarball, "--ignore-scripts");
    await install(NODES[0], installs.withoutOptional, tarball, "--omit=optional");
  };
  const fromRepositories = async () => {
    await install(NODES.at(-1), installs.fromGit, await snapshot(join(folder, "svc.git")));
    await install(NODES[0], installs.ofRelease, await packRelease(join(folder, "release")));
  };
  await Promise.all([fromTarballs(), fromRepositories()]);
  writeFileSync(done, "");
  return installs;
}
