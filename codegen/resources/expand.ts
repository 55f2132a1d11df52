import { withRequired } from "../../runtime/contract/builtins.ts";
import type { Contract } from "../../runtime/contract/definitions.ts";
import { MEMBER, type ResourceDefinition } from "../../runtime/contract/resource.ts";
import type { Base } from "../check/builtins.ts";
import type { ToolDraft } from "../check/tool.ts";
import type { NamedTypes } from "../check/types.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import { recordSchema } from "./contracts.ts";
import { addExamples, type Expanded } from "./examples.ts";
import type { FindTarget } from "./field.ts";
import type { Heading } from "./heading.ts";
import { type Resource, readResource } from "./resource.ts";
import { toolsOf } from "./tools.ts";
import { withArticle } from "./words.ts";

type Declared = Pick<Contract, "modules" | "scopes" | "events">;

export interface Expansion extends Pick<Contract, "scopes" | "events"> {
  resources: Record<string, ResourceDefinition>;
  tools: ToolDraft[];
  sources: Resource[];
  /** False if a resource has a mistake, so that its tools, scopes and events are unknown. */
  isComplete: boolean;
}

const SCOPE_VERBS = { read: "Read", write: "Create and change", delete: "Delete" };

/** Turns each resource into tools, scopes and events, and adds its record's type to `types`. */
export function expandResources(
  headings: Heading[],
  declared: Declared,
  base: Base | undefined,
  types: NamedTypes,
): Expansion {
  const { report } = types.scope;
  const modules = { ...base?.modules, ...declared.modules };
  const resources = headings.flatMap((heading) => {
    const resource = readResource(heading, types, targetFinder(heading, headings, modules, base, report));
    if (resource) types.define(resource.definition.type, recordSchema(resource, types.all));
    return resource ?? [];
  });
  checkKinds(resources, base, report);
  const expanded = resources.map((resource) => ({
    resource,
    drafts: toolsOf(resource, modules[resource.definition.module]?.withheld_from ?? [], types),
  }));
  addExamples(expanded, base, types.all);
  const isKnown = (scope: string) => scope in declared.scopes || scope in (base?.scopes ?? {});
  return {
    resources: Object.fromEntries(resources.map(({ id, definition }) => [id, definition])),
    tools: expanded.flatMap(({ drafts }) => Object.values(drafts).filter((draft) => draft !== undefined)),
    scopes: Object.fromEntries(scopesOf(expanded).filter(([scope]) => !isKnown(scope))),
    events: eventsOf(resources, { ...base?.events, ...declared.events }, types),
    sources: resources,
    isComplete: resources.length === headings.length,
  };
}

function checkKinds(resources: Resource[], base: Base | undefined, report: Report): void {
  const owners = new Map(Object.entries(base?.resources ?? {}).map(([id, one]) => [one.import?.kind, id]));
  if (base?.modules.records) owners.set("records", "records");
  for (const { id, entry, definition } of resources) {
    const kind = definition.import?.kind;
    if (kind === undefined) continue;
    const operation = definition.fields._source_id ? "import" : "export";
    const written = entry.at("operations", operation, "kind");
    if (owners.has(kind))
      report.add(
        "duplicate-name",
        (written.exists ? written : entry.at("resource")).location,
        `\`${owners.get(kind)}\` is imported or exported as \`${kind}\` too.`,
        `write \`${operation}: { kind: ${definition.module}_${definition.plural} }\` under \`operations\``,
      );
    owners.set(kind, id);
  }
}

function targetFinder(
  { names: { module }, file }: Heading,
  headings: Heading[],
  modules: Contract["modules"],
  base: Base | undefined,
  report: Report,
): FindTarget {
  const targets = new Map([
    ...Object.entries(base?.resources ?? {}),
    ...headings.map(({ id, names }) => [id, names] as const),
  ]);
  return ({ value, location }) => {
    if (value === MEMBER) return { resource: MEMBER, label: "active member", table: "svc_members" };
    const resource = (value as string).includes(".") ? (value as string) : `${module}.${value}`;
    const target = targets.get(resource);
    if (target) {
      // A project's modules are all on, but a built-in module may be served without another.
      const served = withRequired(modules, [module, ...(file?.requires ?? [])]);
      if (!base && !served.has(target.module) && !modules[target.module]?.always_on)
        report.add(
          "module-off",
          location,
          `\`${target.module}\` may be off.`,
          `add \`requires: [${target.module}]\``,
        );
      return { resource, label: target.labels.one, table: target.table };
    }
    if (base?.reportIfOff("resource", resource, location)) return undefined;
    const elsewhere = [...targets.keys()].find((id) => id.endsWith(`.${value}`));
    const remedy = didYouMean(
      elsewhere ?? resource,
      [...targets.keys(), MEMBER],
      `write \`<module>.<noun>\`, or \`${MEMBER}\``,
    );
    report.add("unknown-resource", location, `There is no resource \`${value}\`.`, remedy);
    return undefined;
  };
}

/** A resource declares those of its `.read`, `.write` and `.delete` scopes that a tool of its own uses. */
function scopesOf(expanded: Expanded[]): [string, { description: string }][] {
  const uses = expanded.flatMap(({ resource: { file, definition }, drafts }) =>
    Object.entries(SCOPE_VERBS).flatMap(([ending, verbs]) => {
      const scope = `${file.scope}.${ending}`;
      if (!Object.values(drafts).some((draft) => draft?.scope === scope)) return [];
      const alsoDeletes = ending === "write" && drafts.delete?.scope === scope;
      return {
        scope,
        sentence: `${alsoDeletes ? "Create, change and delete" : verbs} ${definition.labels.many}.`,
      };
    }),
  );
  return uses.map(({ scope }) => {
    const sentences = uses.filter((use) => use.scope === scope).map(({ sentence }) => sentence);
    return [scope, { description: sentences.join(" ") }];
  });
}

function eventsOf(resources: Resource[], known: Contract["events"], types: NamedTypes): Contract["events"] {
  const events: Contract["events"] = {};
  for (const resource of resources) {
    const { module, noun, labels } = resource.definition;
    for (const { value, location } of resource.entry.at("events").items) {
      const name = `${noun}.${value}`;
      if (name in known || name in events) {
        const remedy = "remove it here, or rename the other event";
        types.scope.report.add(
          "duplicate-name",
          location,
          `The event \`${name}\` is declared elsewhere too.`,
          remedy,
        );
      }
      const description = `A call ${value} ${withArticle(labels.one)}. The data is the record ${value === "deleted" ? "as it last stood" : "as it then stood"}.`;
      events[name] = {
        module,
        description,
        data: recordSchema(resource, types.all, true),
        resource: resource.id,
      };
    }
  }
  return events;
}
