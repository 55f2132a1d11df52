import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import tsconfig from "../tsconfig.json" with { type: "json" };
import { PACKAGE_ROOT } from "./support/folders.ts";

const ENTRIES = ["svc", "svc/console", "svc/workers", "svc/outbound"];

const read = (file) => readFileSync(join(PACKAGE_ROOT, file), "utf8");
const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const namesIn = (list) => all(list, /(?:type )?(\w+)/g);

/** Read from the source, since types leave no trace in a loaded module. */
function exportsOf(file) {
  const text = read(file);
  return [
    ...all(text, /^export (?:type )?\{([^}]*)\}/gm).flatMap(namesIn),
    ...all(text, /^export (?:async )?(?:function|const|class|interface|type) (\w+)/gm),
    ...all(text, /^export \* from "(.+)"/gm).flatMap((target) => exportsOf(join(dirname(file), target))),
  ];
}

const exportedBy = (entry) => exportsOf(tsconfig.compilerOptions.paths[entry][0]);

test.each(ENTRIES)("%s exports exactly what the manual lists", (entry) => {
  const section = read("docs/exports.md").split(`\n### ${entry}\n`)[1].split("\n### ")[0];
  const listed = all(section, /^\| (`.*?) \|/gm).flatMap(namesIn);
  expect(listed.sort()).toEqual(exportedBy(entry).sort());
});

test("the manual's examples import only what is exported, and nothing internal", () => {
  const pages = readdirSync(join(PACKAGE_ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const text = ["README.md", ...pages.map((name) => `docs/${name}`)].map(read).join("\n");
  for (const entry of ENTRIES) {
    const imported = all(text, new RegExp(`^import (?:type )?\\{([^}]*)\\} from "${entry}"`, "gm")).flatMap(
      namesIn,
    );
    expect(imported.filter((name) => !exportedBy(entry).includes(name))).toEqual([]);
  }
  expect(text).toContain('from "svc"');
  expect(text).not.toContain('from "svc/internal');
});
