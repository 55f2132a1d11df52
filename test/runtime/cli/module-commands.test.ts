import { expect, onTestFinished, test } from "vitest";
import { runSvc } from "../../support/cli.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";

const OF_MODULES = ["upload", "download", "import", "export", "session", "run"];
const IN_PROJECT = { "catalog/api.yaml": "" };
const withContract = (text) => ({ ...IN_PROJECT, "generated/contract.json": text });

function enterFolderWith(files) {
  const before = process.cwd();
  process.chdir(writeFiles(scratchFolder(), files));
  onTestFinished(() => process.chdir(before));
}

async function listedBy(args) {
  const { stdout } = await runSvc(args, {});
  return [...stdout.matchAll(/^ {2}([a-z][\w-]*)/gm)].map(([, name]) => name);
}

test.each([
  ["outside a project", {}, OF_MODULES],
  ["in a project without builtins", withContract("{}"), OF_MODULES],
  ["in a project that was never generated", IN_PROJECT, OF_MODULES],
  ["with a damaged contract", withContract("<<<<<<<"), OF_MODULES],
  ["with some builtins", withContract('{"builtins": ["artifacts"]}'), ["upload", "download"]],
  ["with no builtins", withContract('{"builtins": []}'), []],
])("%s, help lists the commands of the modules that are on", async (_, files, expected) => {
  enterFolderWith(files);
  const listed = await listedBy("--help");
  expect(listed.slice(listed.indexOf("call") + 1, listed.indexOf("migrate"))).toEqual(expected);
  expect((await listedBy("admin --help")).join(" ")).toBe(
    "workspace member key erase sign-in-link id-token sign-out webhook backup restore resume revoke help",
  );
});

test.each([
  ["run list", "agent"],
  ["help session", "agent"],
  ["upload a.txt", "artifacts"],
  ["export deals --help", "imports"],
])("svc %s names the module to switch on", async (args, module) => {
  enterFolderWith(withContract('{"builtins": []}'));
  expect(await runSvc(args, {})).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(`needs the module ${module}, .* builtins in catalog/api.yaml`),
  });
});

test("a command of no module is unknown", async () => {
  enterFolderWith(withContract('{"builtins": []}'));
  expect(await runSvc("helth", {})).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/unknown command 'helth'.*Did you mean health/s),
  });
});
