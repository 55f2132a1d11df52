import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { stringify } from "yaml";
import { generate } from "../../codegen/generate.ts";
import { folderWithPackage, PACKAGE_ROOT } from "./folders.ts";

export const TOOL = "catalog/shop/shop_get_item.yaml";
export const TYPES = "catalog/shop/types.yaml";

const SOUND_TOOL = {
  name: "shop_get_item",
  description: "Get an item.",
  scope: "shop.items.read",
  risk: "R0",
  roles: "[owner, viewer]",
  effect: "read",
  input: "{ type: object }",
  output: "{ type: object }",
};

/** A sound entry, one key a line, with some keys replaced by YAML text. `undefined` removes a key. */
export function toolYaml(changes = {}) {
  const lines = Object.entries({ ...SOUND_TOOL, ...changes }).filter(([, value]) => value !== undefined);
  return lines.map(([key, value]) => `${key}: ${value}\n`).join("");
}

/** A user's project with one sound tool, and the given files over it. `null` removes a file. */
export function smallProject(files = {}) {
  const all = {
    "package.json": '{ "type": "module" }',
    "catalog/api.yaml": "project: shop\n",
    "catalog/scopes.yaml": stringify({ "shop.items.read": { description: "Read items." } }),
    [TOOL]: toolYaml(),
    ...files,
  };
  return folderWithPackage(Object.fromEntries(Object.entries(all).filter(([, content]) => content !== null)));
}

export const generateIn = (root, options) => generate({ root, baseRoot: PACKAGE_ROOT, ...options });

/** Every file under a folder, with its text. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}
