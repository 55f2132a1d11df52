import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { diffContracts } from "../../../codegen/diff/diff.ts";
import { readSides } from "../../../codegen/diff/sides.ts";
import { generate } from "../../../codegen/generate.ts";
import { mergeOpenApi } from "../../../runtime/contract/openapi.ts";
import { copyOf, PACKAGE_ROOT, scratchFolder, writeFiles } from "../../support/folders.ts";
import { git } from "../../support/git.ts";
import { start, svc } from "../../support/processes.ts";
import { contract, tool } from "./contracts.ts";

const FOLDER = "services/my [shop]";
const ENTRY = "catalog/shop/shop_find.yaml";
const BREAK = "role-removed:shop_find=admin";

const entry = (roles, name = "shop_find", scope = "shop.orders.read") => `name: ${name}
description: Find an order.
scope: ${scope}
risk: R0
roles: [${roles}]
effect: read
input: { type: object }
output: { type: object }
examples: [{ input: {} }]
`;

const rootsIn = (repository, folder = FOLDER) => ({ root: join(repository, folder), baseRoot: PACKAGE_ROOT });

async function commit(repository, files, tag) {
  writeFiles(join(repository, FOLDER), files);
  expect((await generate(rootsIn(repository))).diagnostics).toEqual([]);
  git(repository, "add", "-A");
  git(repository, "commit", "-m", tag);
  git(repository, "tag", tag);
}

const compare = async (repository, names = {}, folder = FOLDER) =>
  diffContracts(await readSides(names, () => rootsIn(repository, folder)));
const idsOf = ({ findings }) => findings.map(({ id }) => id);
const refusal = (pattern) => ({ name: "Failure", exitCode: 2, message: expect.stringMatching(pattern) });

/** `empty`, then `v1`. From there `main` adds a tool, and `feature`, checked out, removes a role. Handlers stay stubs. */
let origin;
beforeAll(async () => {
  origin = scratchFolder();
  git(origin, "init", "-b", "main");
  git(origin, "commit", "--allow-empty", "-m", "empty");
  git(origin, "tag", "empty");
  const declarations = {
    "catalog/api.yaml": "project: shop\n",
    "catalog/scopes.yaml": "shop.orders.read: { description: Read orders. }\n",
  };
  await commit(origin, { ...declarations, [ENTRY]: entry("owner, admin") }, "v1");
  await commit(
    origin,
    { "catalog/shop/shop_peek.yaml": entry("owner", "shop_peek", "crm.clients.read") },
    "later",
  );
  git(origin, "checkout", "-b", "feature", "v1");
  await commit(origin, { [ENTRY]: entry("owner") }, "broken");
});

function clone(...options) {
  const folder = scratchFolder();
  git(folder, "clone", ...options, pathToFileURL(origin).href, ".");
  return folder;
}

describe("the default base", () => {
  test("is where the branch left main, not where main is now", async () => {
    const result = await compare(origin);
    expect(idsOf(result)).toEqual([BREAK]);
    expect(result.base).toBe(`the merge base with main (${git(origin, "rev-parse", "v1").slice(0, 10)})`);
    expect(idsOf(await compare(origin, { base: "main" }))).toEqual([BREAK, "tool-removed:shop_peek"]);
  });

  test("prefers origin/HEAD, then a remote branch, then a local one", async () => {
    const folder = clone();
    const branchUsed = async () => /with (\S+)/.exec((await compare(folder)).base)[1];
    git(folder, "branch", "master", "v1");
    git(folder, "update-ref", "refs/remotes/origin/trunk", "v1");
    git(folder, "remote", "set-head", "origin", "trunk");
    expect(await branchUsed()).toBe("origin/HEAD");
    git(folder, "remote", "set-head", "origin", "--delete");
    expect(await branchUsed()).toBe("origin/main");
    git(folder, "remote", "remove", "origin");
    expect(await branchUsed()).toBe("master");
    git(folder, "branch", "-D", "master");
    await expect(compare(folder)).rejects.toMatchObject(
      refusal(/no origin\/HEAD, main or master.*--base <ref>/),
    );
  });

  test("needs a history in common", async () => {
    const folder = copyOf(origin);
    git(folder, "checkout", "--orphan", "apart");
    await expect(compare(folder)).rejects.toMatchObject(refusal(/no commit yet/));
    git(folder, "commit", "-m", "apart");
    await expect(compare(folder)).rejects.toMatchObject(refusal(/no history in common with main.*--base/));
  });
});

test.each(["--single-branch", "--no-single-branch"])(
  "a shallow clone (%s) names a remedy that works",
  async (option) => {
    const folder = clone("--depth=1", option);
    git(folder, "update-ref", "--no-deref", "-d", "refs/remotes/origin/HEAD");
    const released = git(origin, "rev-parse", "empty");
    const failure = await compare(folder).catch((error) => error);
    expect(failure).toMatchObject(refusal(/shallow.*fetch-depth: 0/));
    if (option === "--single-branch") {
      await expect(compare(folder, { base: released })).rejects.toMatchObject(refusal(/shallow/));
    }
    git(folder, .../`git (.*?)`/.exec(failure.message)[1].replaceAll('"', "").split(" "));
    expect(idsOf(await compare(folder))).toEqual([BREAK]);
  },
);

test("a ref that is missing, or looks like an option, is refused", async () => {
  const target = join(scratchFolder(), "written");
  for (const base of ["v9", "", `--output=${target}`, "--all", "^v1", "v1..main", "v1^{tree}"]) {
    await expect(compare(origin, { base })).rejects.toMatchObject(
      refusal(/neither a file nor a commit.*git fetch/),
    );
  }
  expect(existsSync(target)).toBe(false);
  await expect(compare(origin, { base: "gone.json" })).rejects.toMatchObject(
    refusal(/gone.json does not exist/),
  );
  await expect(compare(origin, { head: origin })).rejects.toMatchObject(refusal(/is a folder/));
});

test("without a repository, or without git, the base has to be a file", async () => {
  const folder = copyOf(origin);
  const base = join(
    writeFiles(folder, { "old.json": git(origin, "show", `v1:${FOLDER}/generated/openapi.json`) }),
    "old.json",
  );
  rmSync(join(folder, ".git"), { recursive: true });
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("GIT_CEILING_DIRECTORIES", join(folder, ".."));
  await expect(compare(folder)).rejects.toMatchObject(
    refusal(/not in a git repository.*--base <openapi.json>/),
  );
  vi.stubEnv("PATH", folder);
  await expect(compare(folder)).rejects.toMatchObject(refusal(/git is not installed/));
  expect(idsOf(await compare(folder, { base }))).toEqual([BREAK]);
});

test("it works inside a git hook", async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("GIT_DIR", join(origin, ".git"));
  expect(idsOf(await compare(origin))).toEqual([BREAK]);
});

test("a stale generated/ and a catalog that does not compile are refused", async () => {
  const folder = copyOf(origin);
  writeFiles(join(folder, FOLDER), { [ENTRY]: entry("owner, member") });
  await expect(compare(folder)).rejects.toMatchObject(
    refusal(/^generated\/\S+ does not match.*svc generate/),
  );
  writeFiles(join(folder, FOLDER), { [ENTRY]: entry("onwer") });
  await expect(compare(folder)).rejects.toMatchObject(
    refusal(/1 problem, the first at \S+shop_find.yaml:5:9.*svc generate/),
  );
});

test("the handlers are not looked at", async () => {
  const folder = copyOf(origin);
  writeFiles(join(folder, FOLDER), { "handlers/shop/tables.ts": 'throw new Error("Not to be loaded.");' });
  expect(idsOf(await compare(folder))).toEqual([BREAK]);
});

test("before the project existed everything is new, yet a built-in scope is held already", async () => {
  const folder = copyOf(origin);
  git(folder, "checkout", "main");
  const result = await compare(folder, { base: "empty" });
  expect(result).toMatchObject({ breaksCallers: false, widensAuthority: true });
  expect(result.notes).toEqual(["The project did not exist at the base, so everything is new."]);
  expect(idsOf(result)).toEqual(["tool-added:shop_find", "scope-gained-tool:shop_peek=crm.clients.read"]);
});

test("wider authority is found where the OpenAPI document does not show it", async () => {
  const folder = copyOf(origin);
  const files = (tools) =>
    Object.fromEntries(
      Object.entries(tools).map(([name, [doors, roles, scope = "shop.notes.read"]]) => {
        const text = `${entry(roles, name, scope)}doors: [${doors}]\n`;
        return [`catalog/shop/${name}.yaml`, doors === "console" ? text.replace(/^scope.*\n/m, "") : text];
      }),
    );
  const before = {
    shop_ask: ["mcp", "owner"],
    shop_audit: ["console", "owner"],
    shop_hide: ["api", "owner", "shop.orders.read"],
    shop_open: ["console", "owner"],
    shop_show: ["mcp", "owner"],
  };
  await commit(
    folder,
    {
      ...files(before),
      "catalog/scopes.yaml": "shop.orders.read: { description: A. }\nshop.notes.read: { description: B. }\n",
      "catalog/shop/module.yaml": "withheld_from: [viewer]\n",
    },
    "before",
  );
  const after = {
    shop_ask: ["mcp, agent", "owner, admin"],
    shop_audit: ["console", "owner, member"],
    shop_hide: ["console", "owner"],
    shop_open: ["mcp", "owner"],
    shop_show: ["api, mcp", "owner"],
    shop_tell: ["mcp", "owner"],
    shop_view: ["console", "owner"],
  };
  await commit(folder, { ...files(after), "catalog/shop/module.yaml": "description: A shop.\n" }, "after");
  const result = await compare(folder, { base: "before" });
  expect(result.widensAuthority).toBe(true);
  expect(idsOf(result)).toEqual([
    "module-opened:shop=viewer",
    "door-added:shop_ask=agent",
    "role-added:shop_ask=admin",
    "role-added:shop_audit=member",
    "tool-removed:shop_hide",
    "door-added:shop_open=mcp",
    "door-added:shop_show=api",
    "scope-gained-tool:shop_show=shop.notes.read",
    "scope-gained-tool:shop_tell=shop.notes.read",
  ]);
  expect(idsOf(await compare(folder, { base: "after" }))).toEqual([]);
});

test("a project that moved, or did not commit generated/, does not pass as new", async () => {
  const folder = copyOf(origin);
  renameSync(join(folder, FOLDER), join(folder, "moved"));
  expect(idsOf(await compare(folder, {}, "moved"))).toEqual([BREAK]);
  renameSync(join(folder, "moved"), join(folder, FOLDER));
  git(join(folder, FOLDER), "rm", "-r", "--cached", "generated");
  git(folder, "commit", "-m", "untrack");
  await expect(compare(folder, { base: "HEAD" })).rejects.toMatchObject(
    refusal(/a catalog but no generated/),
  );
});

test("a base saved from the project's server does not make the built-in tools look removed", async () => {
  const builtIn = JSON.parse(readFileSync(join(PACKAGE_ROOT, "generated/openapi.json"), "utf8"));
  const own = JSON.parse(git(origin, "show", `v1:${FOLDER}/generated/openapi.json`));
  const folder = writeFiles(scratchFolder(), { "served.json": JSON.stringify(mergeOpenApi(builtIn, own)) });
  expect(idsOf(await compare(origin, { base: join(folder, "served.json") }))).toEqual([BREAK]);
});

describe("the command", () => {
  const files = () =>
    writeFiles(scratchFolder(), {
      "old.json": JSON.stringify(contract()),
      "new.json": JSON.stringify(contract({ tools: [tool({ risk: "R1" })] })),
    });
  const twoFiles = ["diff", "--base", "old.json", "--head", "new.json"];

  test("passes a widening unless it is told not to, with neither a project nor git", async () => {
    const options = { cwd: files(), env: { PATH: "" } };
    const [lenient, strict] = await Promise.all([
      svc([...twoFiles, "--format", "markdown"], options),
      svc([...twoFiles, "--fail-on", "widening", "--json"], options),
    ]);
    expect(lenient).toMatchObject({ code: 0, stdout: expect.stringContaining("### Widens authority (1)") });
    expect(strict.code).toBe(1);
    expect(JSON.parse(strict.stdout)).toMatchObject({
      breaksCallers: false,
      findings: [{ id: "risk-lowered:pay" }],
    });
  });

  test("exits with 2 where it cannot compare", async () => {
    const cwd = files();
    const [lost, misused] = await Promise.all([
      svc(["diff"], { cwd }),
      svc([...twoFiles, "--fail-on", "all"], { cwd }),
    ]);
    expect(lost).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("compare two files") });
    expect(misused).toMatchObject({ code: 2, stderr: expect.stringContaining("widening") });
  });
});

describe(".ci/diff-released", () => {
  const run = (repository, released) => {
    const root = writeFiles(join(repository, FOLDER), { ".ci/released": released });
    return start(join(PACKAGE_ROOT, ".ci/diff-released"), [root]).ended;
  };

  test("refuses a file that names no commit or two, or is missing", async () => {
    expect(await run(copyOf(origin), "# None.\n\n")).toMatchObject({ code: 2, stdout: "" });
    expect(await run(copyOf(origin), "v1\nlater\n")).toMatchObject({ code: 2, stdout: "" });
    expect((await start(join(PACKAGE_ROOT, ".ci/diff-released"), [origin]).ended).code).toBe(2);
  });

  test("fails on a break since the release, and passes once it is on record", async () => {
    const released = `# The release.\r\n${git(origin, "rev-parse", "v1")} # 1.0\r\n`;
    const recorded = copyOf(origin);
    const api = `project: shop\nbreaks:\n  - finding: ${BREAK}\n    reason: Owners only.\n`;
    await commit(recorded, { "catalog/api.yaml": api }, "recorded");
    const [failed, passed] = await Promise.all([run(copyOf(origin), released), run(recorded, released)]);
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining(BREAK) });
    expect(passed).toMatchObject({ code: 0, stdout: expect.stringContaining("Reason: Owners only.") });
  });

  test("takes a new migration, and fails on a change to a released one", async () => {
    const repository = copyOf(origin);
    const write = (name, sql) =>
      writeFiles(join(repository, FOLDER), { [`handlers/migrations/${name}`]: sql });
    write("0001_first.sql", "select 1;");
    git(repository, "add", "--all");
    git(repository, "commit", "--message=released");
    write("0002_second.sql", "select 2;");
    git(repository, "add", "--all");
    expect((await run(repository, "HEAD")).code).toBe(0);
    write("0001_first.sql", "select 3;");
    expect(await run(repository, "HEAD")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/:\n.*0001_first.sql\n$/),
    });
  });
});
