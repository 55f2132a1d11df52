import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { didYouMean, type Report, wholeFile } from "../diagnostics/report.ts";
import type { Entry } from "./entry.ts";
import { readYamlFile } from "./yaml-file.ts";

const ROOT_FILES = ["api", "scopes", "errors", "events"] as const;
type RootFile = (typeof ROOT_FILES)[number];

const RESOURCE_ENDING = /\.resource$/i;

export interface ToolSource {
  module: string;
  /** The file's name without its extension. */
  name: string;
  entry: Entry;
}

export interface TypeSource {
  module: string;
  entry: Entry;
}

/** A catalog as written, before any check of its meaning. */
export interface CatalogSource extends Partial<Record<RootFile, Entry>> {
  modules: string[];
  /** Each `module.yaml`, by its module. */
  moduleFiles: Map<string, Entry>;
  typeFiles: TypeSource[];
  tools: ToolSource[];
  /** Each `<noun>.resource.yaml`, whose `name` is the noun. */
  resources: ToolSource[];
  /** Files that could not be parsed, as `scopes` or `crm/types`. What they declare is unknown, not absent. */
  unreadable: Set<string>;
}

export function loadCatalog(root: string, report: Report): CatalogSource {
  const catalog: CatalogSource = {
    modules: [],
    moduleFiles: new Map(),
    typeFiles: [],
    tools: [],
    resources: [],
    unreadable: new Set(),
  };
  const read = (key: string, file: string) => {
    const entry = readYamlFile(root, file, report);
    if (!entry) catalog.unreadable.add(key);
    return entry;
  };

  const top = listFolder(root, "catalog", report);
  for (const [name, file] of top.files) {
    if (isRootFile(name)) catalog[name] = read(name, file);
    else {
      const rootFiles = ROOT_FILES.map((known) => `${known}.yaml`);
      const remedy = didYouMean(`${name}.yaml`, rootFiles, "move it into a module's folder");
      report.add("file-misplaced", wholeFile(file), "This file belongs to no module.", remedy);
    }
  }
  if (!top.files.has("api")) {
    report.add(
      "file-missing",
      wholeFile("catalog/api.yaml"),
      "This file is missing.",
      "run `svc init .` to write one",
    );
  }

  for (const module of top.folders) {
    const { files, folders } = listFolder(root, `catalog/${module}`, report);
    if (files.size > 0) catalog.modules.push(module);
    for (const folder of folders) {
      const location = wholeFile(`catalog/${module}/${folder}`);
      report.add("file-misplaced", location, "Modules do not nest.", `move its files to catalog/${module}/`);
    }
    for (const [name, file] of files) {
      const entry = read(`${module}/${name}`, file);
      if (!entry) continue;
      if (name === "types") catalog.typeFiles.push({ module, entry });
      // A tool may be called `module`, and then its file says so.
      else if (name === "module" && entry.at("name").value !== name) catalog.moduleFiles.set(module, entry);
      else if (RESOURCE_ENDING.test(name))
        catalog.resources.push({ module, name: name.replace(RESOURCE_ENDING, ""), entry });
      else if (entry.at("resource").exists && entry.at("fields").exists) {
        const remedy = `rename it to ${name}.resource.yaml`;
        report.add(
          "file-misplaced",
          entry.at("resource").keyLocation,
          "This file would be read as a tool.",
          remedy,
        );
        catalog.unreadable.add(`${module}/${name}.resource`);
      } else catalog.tools.push({ module, name, entry });
    }
  }
  return catalog;
}

function isRootFile(name: string): name is RootFile {
  return (ROOT_FILES as readonly string[]).includes(name);
}

/** What editors and file managers leave behind, and notes for people. */
const IGNORED = /^[.#]|~$|\.(?:md|swp|bak|orig|tmp)$|^(?:Thumbs\.db|desktop\.ini)$/i;

function listFolder(root: string, folder: string, report: Report) {
  const files = new Map<string, string>();
  const folders: string[] = [];
  const names = existsSync(join(root, folder)) ? readdirSync(join(root, folder)).sort() : [];
  for (const name of names.filter((name) => !IGNORED.test(name))) {
    const file = `${folder}/${name}`;
    const stem = /^(.+)\.ya?ml$/i.exec(name)?.[1];
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    if (stats?.isDirectory()) folders.push(name);
    else if (!stats || stem === undefined) {
      report.add(
        "file-misplaced",
        wholeFile(file),
        "This is not a YAML file.",
        "name it `.yaml`, or move it out",
      );
    } else if (files.has(stem)) {
      report.add(
        "duplicate-name",
        wholeFile(file),
        `${files.get(stem)} has the same name.`,
        "keep one of the two",
      );
    } else files.set(stem, file);
  }
  return { files, folders };
}
