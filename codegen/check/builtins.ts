import { chooseBuiltIns, modulesNeededBy, withRequired } from "../../runtime/contract/builtins.ts";
import type { Contract } from "../../runtime/contract/definitions.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import { didYouMean, type Location, oneOf, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";

type Kind = "module" | "tool" | "scope" | "event" | "type" | "resource";

/** The built-in contract as a project sees it: without the modules that it has switched off. */
export interface Base extends Contract {
  isOff(module: string): boolean;
  /** If this built-in name is switched off, it reports which modules to add, and gives true. */
  reportIfOff(kind: Kind, name: string, location: Location): boolean;
}

const allOf = (names: string[]) =>
  listOf(
    names.map((name) => `\`${name}\``),
    "and",
  );

/** Reads `builtins`. A module that the list lacks but requires counts as on, so that one mistake is reported once. */
export function readBuiltIns(api: Entry | undefined, whole: Contract, report: Report): Base {
  const list = api?.at("builtins");
  const items = list?.items.filter(({ value }) => typeof value === "string") ?? [];
  const listed = items.map(({ value }) => value as string);
  const isOn = (name: string) => listed.includes(name) || whole.modules[name]?.always_on === true;

  for (const { value, location } of items) {
    const name = value as string;
    if (!Object.hasOwn(whole.modules, name)) {
      const choices = Object.keys(whole.modules).filter((module) => !whole.modules[module]?.always_on);
      const remedy = didYouMean(name, Object.keys(whole.modules), `use ${oneOf(choices)}`);
      report.add("unknown-module", location, `There is no built-in module \`${name}\`.`, remedy);
      continue;
    }
    const lacking = [...withRequired(whole.modules, [name])].filter((module) => !isOn(module));
    if (lacking.length === 0) continue;
    const message = `The module \`${name}\` requires ${allOf(lacking)}.`;
    report.add("module-off", location, message, `add ${allOf(lacking)} to this list`);
  }

  const served = chooseBuiltIns(whole, Array.isArray(list?.value) ? listed : undefined);
  return {
    ...served,
    isOff: (module) => Object.hasOwn(whole.modules, module) && !Object.hasOwn(served.modules, module),
    reportIfOff(kind, name, location) {
      const [lacking] = waysToServe(whole, kind, name)
        .map((needed) => [...withRequired(whole.modules, needed)])
        .map((needed) => needed.filter((module) => !Object.hasOwn(served.modules, module)))
        .sort((a, b) => a.length - b.length);
      if (!lacking?.length) return false;
      const subject = `The built-in ${kind} \`${name}\``;
      const message = kind === "module" ? `${subject} is off.` : `${subject} needs a module that is off.`;
      report.add(
        "module-off",
        location,
        message,
        `add ${allOf(lacking)} to \`builtins\` in catalog/api.yaml`,
      );
      return true;
    },
  };
}

/** Each set of modules with which the name is served. There is none for a name that is not built in. */
function waysToServe(whole: Contract, kind: Kind, name: string): string[][] {
  if (kind === "scope") return whole.tools.filter(({ scope }) => scope === name).map(modulesNeededBy);
  if (kind === "tool") return whole.tools.filter((tool) => tool.name === name).map(modulesNeededBy);
  if (kind === "resource") return whole.resources?.[name] ? [modulesNeededBy(whole.resources[name])] : [];
  if (!Object.hasOwn(whole[`${kind}s`], name)) return [];
  if (kind === "module") return [[name]];
  const home = whole[`${kind}s`][name]?.module as string;
  const users = kind === "type" ? whole.types[name]?.usedBy : undefined;
  const ways = users?.flatMap((user) => waysToServe(whole, user in whole.events ? "event" : "tool", user));
  // Among equally short ways, the one through the name's own module is the one that a reader expects.
  return ways?.sort((a, b) => Number(b.includes(home)) - Number(a.includes(home))) ?? [[home]];
}
