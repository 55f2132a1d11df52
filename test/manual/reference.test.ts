import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TOOL_FILE } from "../../codegen/check/file-formats.ts";
import { ORG_OPTION } from "../../runtime/cli/usage/command.ts";
import { SETTINGS } from "../../runtime/settings/declared.ts";
import { referencePages } from "../../scripts/reference/pages.ts";
import { PACKAGE_ROOT } from "../support/folders.ts";
import { PAGES, readPage } from "../support/manual.ts";

test("docs/reference/ is what `npm run generate` writes", async () => {
  const written = PAGES.filter((page) => page.startsWith("docs/reference/"));
  expect(Object.fromEntries(written.map((page) => [page, readPage(page)]))).toEqual(await referencePages());
});

test.for([
  ["PORT", SETTINGS.PORT, "description"],
  ["svc admin workspace set --org <org>", ORG_OPTION, 1],
  ["The key http.method", TOOL_FILE.properties.http.properties.method, "description"],
])("nothing is written if %s has no description", async ([subject, declaration, key]) => {
  const description = declaration[key];
  declaration[key] = undefined;
  onTestFinished(() => {
    declaration[key] = description;
  });
  await expect(referencePages()).rejects.toThrow(`${subject} needs a description`);
});

test("the code reads every setting that the reference lists, and no other of ours", () => {
  const source = ["runtime", "handlers"]
    .flatMap((folder) =>
      readdirSync(join(PACKAGE_ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith(".ts") && file !== "runtime/settings/declared.ts")
    .map((file) => readFileSync(join(PACKAGE_ROOT, file), "utf8"))
    .join("\n");
  const listed = readPage("docs/reference/settings.md").match(/(?<=^\| `)\w+/gm);
  expect(listed.filter((name) => !new RegExp(`\\b${name}\\b`).test(source))).toEqual([]);
  const unlisted = new Set(source.match(/\bSVC_\w+[A-Z]\b/g).filter((name) => !listed.includes(name)));
  expect([...unlisted]).toEqual(["SVC_TEST_NO_SYNC"]);
});
