import { compareAuthority, type HeldScopes, judgeAddition } from "./authority.ts";
import {
  breaking,
  type Change,
  compatible,
  type Finding,
  gather,
  missingFrom,
  namesIn,
  removalNote,
} from "./finding.ts";
import type { Document } from "./read/document.ts";
import { type Operation, readSurface, type Surface, type Tool, type WebhookEvent } from "./read/surface.ts";
import { applyRecords, type UnusedRecord } from "./records.ts";
import { compareRequests } from "./request.ts";
import { compareResponses } from "./responses.ts";
import { compareSchemas } from "./schema/compare.ts";
import type { Pair } from "./schema/walk.ts";
import { scopesIn, unpublishedWidenings } from "./unpublished.ts";

export interface DiffInput extends Pair<Document> {
  /** Scopes that keys may hold though the base does not show them: the built-in ones, for a user's project. */
  inheritedScopes?: string[];
  /** Both sides' `contract.json`, where both are at hand. */
  catalogs?: Pair<Document>;
  /** What the reader should know about the two sides. */
  notes?: string[];
}

export interface Diff extends Pair<string> {
  notes: string[];
  /** The two verdicts. An excused finding counts towards neither. */
  breaksCallers: boolean;
  widensAuthority: boolean;
  findings: Finding[];
  unusedRecords: UnusedRecord[];
}

export function diffContracts({ inheritedScopes = [], catalogs, notes = [], ...documents }: DiffInput): Diff {
  const surfaces = { base: readSurface(documents.base), head: readSurface(documents.head) };
  const { base, head } = surfaces;
  const scopes = [...base.operations.values()].flatMap(({ tool }) => tool?.scope ?? []);
  const held = new Set([...scopes, ...inheritedScopes, ...(catalogs ? scopesIn(catalogs.base) : [])]);
  const each = (part: "operations" | "events", compare: (name: string) => Change[]) =>
    namesIn(base[part].keys(), head[part].keys()).map((name): [string, Change[]] => [name, compare(name)]);

  const found = gather([
    ...each("operations", (name) => compareOperation(name, surfaces, held)),
    ...(catalogs ? unpublishedWidenings(catalogs, held) : []),
    ...each("events", (name) => compareEvent(name, surfaces)),
    [undefined, compareVersions(surfaces)],
  ]);
  const { findings, unusedRecords } = applyRecords(found, { base: base.records, head: head.records });
  const open = findings.filter(({ excused }) => excused === undefined).map(({ verdict }) => verdict);
  return {
    base: documents.base.label,
    head: documents.head.label,
    notes,
    breaksCallers: open.includes("breaking"),
    widensAuthority: open.includes("widening"),
    findings,
    unusedRecords,
  };
}

const typesOf = ({ base, head }: Pair<Surface>) => ({ base: base.types, head: head.types });

function compareOperation(name: string, surfaces: Pair<Surface>, held: HeldScopes): Change[] {
  const [base, head] = [surfaces.base.operations.get(name), surfaces.head.operations.get(name)];
  if (!base) return head ? [judgeAddition(head, held)] : [];
  if (!head) {
    const message = `${base.method} ${base.path} is gone.${removalNote(base.deprecated !== undefined)}`;
    return [breaking(base.tool ? "tool-removed" : "route-removed", message)];
  }
  return [
    ...compareAuthority(base, head, held),
    ...compareRequests({ base, head }, typesOf(surfaces)),
    ...compareResponses({ base, head }, typesOf(surfaces)),
    ...compareSelection(base, head),
    ...compareDeprecation(base, head, base.tool ? "tool" : "route"),
    ...(base.tool && head.tool ? compareBehaviour(base.tool, head.tool, surfaces) : []),
  ];
}

/** Where `fields` is sent on both sides, the schemas cannot show that it has changed its meaning. */
function compareSelection(base: Operation, head: Operation): Change[] {
  const isSentToBoth = base.input.properties?.fields && head.input.properties?.fields;
  if (!isSentToBoth || base.tool?.selectsFields === head.tool?.selectsFields) return [];
  const when = head.tool?.selectsFields ? "now" : "no longer";
  return [breaking("paging-changed", `Its input fields ${when} selects the members of its rows.`)];
}

function compareBehaviour(base: Tool, head: Tool, surfaces: Pair<Surface>): Change[] {
  const changes: Change[] = [];
  const [module] = base.modules;
  if (module && head.modules.length > 0 && !head.modules.includes(module)) {
    const message = `Moved from ${module} to ${head.modules[0]}, which decides its first-party route and who is denied it.`;
    changes.push(breaking("module-changed", message));
  }
  if (base.pagedMember !== head.pagedMember) {
    const shown = ({ pagedMember }: Tool) =>
      pagedMember ? `${pagedMember} a page at a time` : "all at once";
    changes.push(breaking("paging-changed", `Answered ${shown(base)}; now answers ${shown(head)}.`));
  }
  // An event that is gone altogether is one finding, not one more for each tool that emitted it.
  const isRemoved = (event: string) => surfaces.base.events.has(event) && !surfaces.head.events.has(event);
  for (const value of missingFrom(head.emits, base.emits).filter((event) => !isRemoved(event))) {
    changes.push(breaking("emit-removed", `Subscribers to ${value} no longer hear from it.`, { value }));
  }
  for (const value of missingFrom(base.emits, head.emits)) {
    changes.push(compatible("emit-added", `Now emits ${value}.`, { value }));
  }
  return changes;
}

function compareEvent(name: string, surfaces: Pair<Surface>): Change[] {
  const [base, head] = [surfaces.base.events.get(name), surfaces.head.events.get(name)];
  if (!base) return [compatible("event-added", "A new event.")];
  if (!head)
    return [breaking("event-removed", `Is no longer sent.${removalNote(base.deprecated !== undefined)}`)];
  return [
    // A delivery is a request, but it is we who write it and the caller who reads it.
    ...compareSchemas({ base: base.body, head: head.body }, typesOf(surfaces), "output"),
    ...compareDeprecation(base, head, "event"),
  ];
}

function compareDeprecation(
  base: Operation | WebhookEvent,
  head: Operation | WebhookEvent,
  noun: string,
): Change[] {
  if ((base.deprecated === undefined) === (head.deprecated === undefined)) return [];
  return head.deprecated === undefined
    ? [compatible(`${noun}-undeprecated`, "Is no longer deprecated.")]
    : [compatible(`${noun}-deprecated`, `Is deprecated. ${head.deprecated}`.trim())];
}

function compareVersions({ base, head }: Pair<Surface>): Change[] {
  if (!base.version || !head.version || base.version === head.version) return [];
  return [compatible("version-changed", `Was ${base.version}; is now ${head.version}.`, { subject: "api" })];
}
