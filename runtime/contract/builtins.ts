import type { Contract, ToolDefinition } from "./definitions.ts";

/** These modules and every module that they require, directly or not. */
export function withRequired(modules: Contract["modules"], names: Iterable<string>): Set<string> {
  const all = new Set(names);
  // A set's iterator also visits what is added to it meanwhile.
  for (const name of all) for (const required of modules[name]?.requires ?? []) all.add(required);
  return all;
}

export const modulesNeededBy = ({ module, requires = [] }: Pick<ToolDefinition, "module" | "requires">) => [
  module,
  ...requires,
];

export function filterEntries<Value>(
  record: Record<string, Value>,
  keep: (name: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name, value]) => keep(name, value)));
}

/** The part of the built-in contract that is served to a project with this `builtins` list. */
export function chooseBuiltIns(whole: Contract, builtins: string[] | undefined): Contract {
  if (!builtins) return whole;
  const chosen = withRequired(whole.modules, builtins);
  const modules = filterEntries(
    whole.modules,
    (name, { always_on = false }) => always_on || chosen.has(name),
  );
  const isOn = (module: string) => Object.hasOwn(modules, module);
  const tools = whole.tools.filter((tool) => modulesNeededBy(tool).every(isOn));
  const resources = filterEntries(whole.resources ?? {}, (_, resource) =>
    modulesNeededBy(resource).every(isOn),
  );
  const events = filterEntries(
    whole.events,
    (_, { module, resource }) => isOn(module) && (resource === undefined || resource in resources),
  );
  const served = new Set([...tools.map(({ name }) => name), ...Object.keys(events)]);
  return {
    ...whole,
    modules,
    tools,
    events,
    resources,
    scopes: filterEntries(whole.scopes, (name) => tools.some(({ scope }) => scope === name)),
    types: filterEntries(
      whole.types,
      (_, { module, usedBy }) => usedBy?.some((user) => served.has(user)) ?? isOn(module),
    ),
  };
}
