import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../support/folders.ts";
import { PAGES, readPage } from "../support/manual.ts";

const LINK = /(?:\]\(|src=")(?!https?:)([^)"#\s]*)(?:#([^)]+))?[)"]/g;

const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
const anchorsIn = (file) => [...readPage(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => slug(heading));

test("every link in the manual and the changelog leads to a file and a heading", () => {
  const broken = [...PAGES, "CHANGELOG.md"].flatMap((page) =>
    [...readPage(page).matchAll(LINK)].flatMap(([link, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      const isFound = existsSync(join(PACKAGE_ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));
      return isFound ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  const readme = readPage("README.md");
  expect(PAGES.filter((page) => page !== "README.md" && !readme.includes(`(${page})`))).toEqual([]);
});
