import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { generateIn } from "../../support/catalogs.ts";
import { folderWithPackage, scratchFolder, writeFiles } from "../../support/folders.ts";
import { svc } from "../../support/processes.ts";
import { SHOP } from "./shop.ts";

const cwd = folderWithPackage({
  ...SHOP,
  "test/failing.test.ts":
    'import { test } from "node:test";\ntest("ours", (): void => { throw new Error("No."); });',
  "test/for-another-runner.test.ts": 'import "vitest";',
});
const [temporary, dataDir] = [scratchFolder(), scratchFolder()];
// A server would refuse to start with any of the first three.
const env = {
  DATABASE_URL: "not to be read",
  SVC_SMTP_URL: "not to be read",
  SVC_S3_ENDPOINT: "not to be read",
  SVC_DATA_DIR: dataDir,
  SHOP_NAME: "from the environment",
  REAL_SERVICE: "from the environment",
  TMPDIR: temporary,
};
const svcTest = (...args) => svc(["test", ...args], { cwd, env });
beforeAll(async () => expect((await generateIn(cwd)).diagnostics).toEqual([]));

describe("on a project with faults", () => {
  let ended;
  let report;
  const stops = [];
  afterAll(() => stops[0]?.());
  beforeAll(async () => {
    ended = await svc(["test", "--json", "--runs", "8"], { cwd, env, atEnd: (stop) => stops.push(stop) });
    report = JSON.parse(ended.stdout);
  }, 300_000);
  const checksThat = (wanted, name) =>
    report.checks.filter(({ tool, outcome }) => outcome === wanted && tool.startsWith(name));

  test("it fails, and runs the tests that are written for node:test", () => {
    expect([ended.code, report.ok, report.own_tests]).toEqual([
      1,
      false,
      { files: ["test/failing.test.ts"], passed: false },
    ]);
    expect(ended.stderr).toMatch(/A handler prints this.*✖ ours/s);
  });

  test.each([
    ["wrong_output", ["examples"], "n is 2, not 1"],
    ["no_refusal", ["examples"], "Expected 409 STATE_CONFLICT, and got 200"],
    ["wrong_type", ["examples", "permissions", "isolation", "generated input"], "/data/n must be integer"],
    ["wrong_event", ["examples"], "The event item.made breaks the contract"],
    ["failing_card", ["cards"], "The card ended as failed"],
    ["idle_card", ["cards"], 'item.name is "Rye", not "New"'],
    ["refuses_members", ["permissions"], "Expected 200, and got 403"],
    ["ignores_id", ["isolation"], "Expected 404 NOT_FOUND, and got 200"],
    ["writes_for_any_id", ["isolation"], "it changed shop_items"],
    ["caches_for_all", ["isolation"], "belongs to another workspace"],
    ["crashes_on_long_text", ["generated input"], "It answered 500"],
    [
      "claims_undo",
      ["undo"],
      "That table has no history. Give it one with `historyOf`, or declare `undo: partial`.",
    ],
    ["stub", ["handler"], "handlers/shop/stub.ts:5 is still a stub"],
  ])("%s fails %j", (name, kinds, message) => {
    const failed = checksThat("failed", name);
    expect([...new Set(failed.map(({ kind }) => kind))]).toEqual(kinds);
    for (const check of failed) expect(check.message).toContain(message);
  });

  test("no sound tool fails, and what could not be checked is skipped with a remedy", () => {
    expect(checksThat("failed", "sound_")).toEqual([]);
    expect([
      ...new Set(checksThat("skipped", "sound_").map(({ tool, message }) => `${tool}: ${message}`)),
    ]).toEqual([
      "sound_awkward: Add `examples` to its entry.",
      expect.stringMatching(/^sound_awkward: No input could be generated/),
      expect.stringMatching(/^sound_idle: No call changed a row/),
      expect.stringMatching(/^sound_mail: It acts outward/),
      expect.stringMatching(/^sound_private: It has no `api` door/),
      "sound_read_file: An example uploads absent.txt. Put that file in test/files/.",
    ]);
    expect(checksThat("passed", "sound_rename").map(({ kind }) => kind)).toContain("cards");
  });

  test("a tool with `undo: full` is undone, and a failure names only the table that stayed changed", () => {
    const undone = checksThat("passed", "sound_").filter(({ kind }) => kind === "undo");
    expect(undone.map(({ tool }) => tool)).toEqual(["sound_label", "sound_label_on_card"]);
    const [{ message }] = checksThat("failed", "claims_undo");
    expect(message).toMatch(/In shop_items, the row \S+ is left over/);
    expect(message).not.toContain("shop_labels");
  });

  test("it acts on nothing outside, reads only .env.test, and leaves nothing behind", () => {
    expect(checksThat("passed", "sound_settings").map(({ kind }) => kind)).toContain("examples");
    expect(report.stand_ins).toEqual(["SHOP_URL", "SHOP_BANK", "SHOP_KEY"]);
    expect([existsSync(join(cwd, "mailed")), existsSync(join(cwd, ".svc"))]).toEqual([false, false]);
    expect([readdirSync(temporary), readdirSync(dataDir)]).toEqual([[], []]);
  });
});

test("a resource's tools get every check from their generated examples", async () => {
  const resource = (noun, fields) => ({
    [`catalog/fleet/${noun}.resource.yaml`]: `resource: ${noun}\ndescription: One.\nscope: fleet.all\nfields: {${fields}}`,
  });
  const fleet = folderWithPackage({
    "package.json": '{ "type": "module" }',
    "catalog/api.yaml": "project: fleet\nbuiltins: []\n",
    ...resource(
      "depot",
      `name: { type: string, required: true, unique: true, maxLength: 3 },
      parent_id: { ref: depot }, tax_id: { type: string },
      tags: { type: array, items: { type: string }, minItems: 2, uniqueItems: true, required: true },
      place: { type: object, properties: { at: { anyOf: [{ type: number }, { type: string }] } }, required: true }`,
    ),
    // No workspace can hold two of these.
    ...resource(
      "badge",
      `holder_id: { ref: member, required: true, unique: true },
      depot_id: { ref: depot, required: true, on_delete: cascade }, replaces_id: { ref: badge }`,
    ),
  });
  expect((await generateIn(fleet)).diagnostics).toEqual([]);
  const { checks } = JSON.parse((await svc(["test", "--json", "--runs", "3"], { cwd: fleet })).stdout);

  expect(checks.filter(({ outcome }) => outcome !== "passed")).toMatchObject([
    { tool: "badge_create", outcome: "skipped", check: expect.stringContaining("replaces_id") },
  ]);
  expect(checks.map(({ tool, check }) => `${tool} ${check}`)).toEqual(
    expect.arrayContaining([
      "depot_create finds nothing for another workspace's parent_id",
      "depot_delete leaves nothing behind once its key is undone",
      "badge_list shows no row of another workspace",
    ]),
  );
});

test("a failure is shown with its tool, check, input, cause and seed", async () => {
  const { code, stdout } = await svcTest("crashes_on_long_text", "--seed", "7");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /FAIL crashes_on_long_text: .*\n +failed: generated input: answers any .*\n.*\n +input: +\{"name":".{6,12}"\}\n.*\n +cause: +RangeError: Too long for me\n.*crashes_on_long_text.ts:5/,
  );
  expect(stdout).toMatch(/\nChecks of 1 tool: .* with --seed 7 --runs 25.\n$/);
});

test.each([
  [["sound_creat"], "Did you mean sound_create?"],
  [["--runs", "0"], "--runs must be a whole number from 1"],
  [["test/absent.test.ts"], "There is no file"],
])("%j is wrong usage", async (args, message) => {
  expect(await svcTest(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("nothing is tested while generated/ is stale", async () => {
  const entry = "catalog/shop/stub.yaml";
  writeFiles(cwd, { [entry]: SHOP[entry].replace("A tool.", "Another.") });
  expect(await svcTest()).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/out of date: .*generated\/contract.json.* Run `svc generate`/),
  });
});
