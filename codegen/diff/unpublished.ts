import { DOORS, EFFECTS, isPublic, RISKS, ROLES, UNDO_EXTENTS } from "../../runtime/contract/definitions.ts";
import { type Authority, compareTools, type HeldScopes, judgeNewTool, LEASH_DROPPED } from "./authority.ts";
import { type Change, missingFrom, widening } from "./finding.ts";
import { type Document, Place } from "./read/document.ts";
import type { Pair } from "./schema/walk.ts";

type Entry = ReturnType<typeof readEntry>;

const rolesAt = (list: Place) => list.items.map((role) => role.oneOf(ROLES));
const entriesOf = (catalog: Document) =>
  new Map(new Place(catalog).at("tools").items.map((tool) => [tool.at("name").text, readEntry(tool)]));

function readEntry(tool: Place) {
  return {
    scope: tool.at("scope").optionalText,
    risk: tool.at("risk").oneOf(RISKS),
    roles: rolesAt(tool.at("roles")),
    effect: tool.at("effect").oneOf(EFFECTS),
    undo: tool.at("undo").exists ? tool.at("undo").oneOf(UNDO_EXTENTS) : undefined,
    doors: tool.at("doors").items.map((door) => door.oneOf(DOORS)),
    changesRecords: !tool.at("changesNoRecord").exists,
  } satisfies Authority & { changesRecords: boolean };
}

export const scopesIn = (catalog: Document) => Object.keys(new Place(catalog).at("scopes").record);

/** The widenings that only `contract.json` shows: those of tools without the `api` door, and of whole modules. */
export function unpublishedWidenings(
  catalogs: Pair<Document>,
  held: HeldScopes,
): [tool: string | undefined, changes: Change[]][] {
  const earlier = entriesOf(catalogs.base);
  return [
    ...[...entriesOf(catalogs.head)].map(([name, head]): [string, Change[]] => [
      name,
      compareEntries(earlier.get(name), head, held).filter(({ verdict }) => verdict === "widening"),
    ]),
    [undefined, openedModules(catalogs)],
  ];
}

function compareEntries(base: Entry | undefined, head: Entry, held: HeldScopes): Change[] {
  if ([base ?? head, head].every(({ doors }) => doors.includes("api"))) return [];
  if (!base) return isPublic(head) ? [judgeNewTool(head, held)] : [];
  // An entry that no machine reaches has no scope, which does not open it to every key.
  if (!isPublic(head)) return compareTools(base, { ...head, scope: base.scope }, held);
  // A contract without `undo` is from before write modes, and so has no hold to lose.
  const wasHeld = base.effect === "write" && base.undo !== undefined && base.changesRecords;
  return [...compareTools(base, head, held), ...(wasHeld && !head.changesRecords ? [LEASH_DROPPED] : [])];
}

function openedModules({ base, head }: Pair<Document>): Change[] {
  return new Place(head).at("modules").members.flatMap(([subject, module]) => {
    const withheld = rolesAt(new Place(base).at("modules", subject, "withheld_from"));
    return missingFrom(rolesAt(module.at("withheld_from")), withheld).map((value) =>
      widening("module-opened", `The ${value} role may now see this module's data.`, { subject, value }),
    );
  });
}
