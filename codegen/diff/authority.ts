import { type Door, MACHINE_DOORS, RISKS, undoesLess } from "../../runtime/contract/definitions.ts";
import { breaking, type Change, compatible, missingFrom, widening } from "./finding.ts";
import type { Operation, Tool } from "./read/surface.ts";

/** The scopes that keys issued under the base contract can hold. */
export type HeldScopes = ReadonlySet<string>;

/** The part of a tool that says who may call it, and what a call can do. */
export type Authority = Pick<Tool, "scope" | "risk" | "roles" | "effect" | "undo" | "doors">;

export const LEASH_DROPPED = widening(
  "leash-dropped",
  "Now runs at once, whatever the write mode of its key or its run.",
);

// Without a scope to hold there are no keys yet, and so no authority to widen.
const judgeForAnyKey = (held: HeldScopes) => (held.size > 0 ? widening : compatible);

export const isMachineDoor = (door: Door) => MACHINE_DOORS.some((machine) => machine === door);

/** A new operation widens authority if someone can call it without having been granted anything new. */
export function judgeAddition({ tool, method, path, needsCredential }: Operation, held: HeldScopes): Change {
  if (tool) return judgeNewTool(tool, held);
  const message = `${method} ${path} is new${needsCredential ? "" : ", and needs no credential"}.`;
  return judgeForAnyKey(held)("route-added", message);
}

export function judgeNewTool(tool: Authority, held: HeldScopes): Change {
  const what = `A new ${tool.effect === "propose" ? "proposal" : tool.effect} at ${tool.risk}`;
  if (tool.scope === undefined)
    return judgeForAnyKey(held)("tool-added-unscoped", `${what}, which every key can call.`);
  return held.has(tool.scope)
    ? widening("scope-gained-tool", `${what}, which keys that hold ${tool.scope} can call.`, {
        value: tool.scope,
      })
    : compatible("tool-added", `${what}, under the new scope ${tool.scope}.`);
}

/** Who may call an operation, by which doors, and what stands between a call and its effect. */
export function compareAuthority(base: Operation, head: Operation, held: HeldScopes): Change[] {
  const changes: Change[] = [];
  if (head.needsCredential && !base.needsCredential) {
    changes.push(breaking("credential-required", "Now needs a credential."));
  } else if (base.needsCredential && !head.needsCredential) {
    changes.push(widening("credential-dropped", "No longer needs a credential."));
  }
  if (base.tool && head.tool) {
    changes.push(...compareTools(base.tool, head.tool, held), ...compareLeashes(base, head));
  } else if (head.tool) {
    changes.push(breaking("governance-added", "Is now a tool, limited by scope and role."));
  } else if (base.tool) {
    changes.push(widening("governance-removed", "No longer has a scope, a risk or roles."));
  }
  return changes;
}

export function compareTools(base: Authority, head: Authority, held: HeldScopes): Change[] {
  const rules = [compareScopes, compareRoles, compareRisks, compareEffects, compareUndos, compareDoors];
  return rules.flatMap((rule) => rule(base, head, held));
}

function compareScopes({ scope: was }: Authority, { scope: is }: Authority, held: HeldScopes): Change[] {
  if (was === is) return [];
  if (is === undefined) return [widening("scope-dropped", `Needed ${was}; now every key can call it.`)];
  const change = breaking("scope-changed", `Needed ${was ?? "no scope"}; now needs ${is}.`);
  if (was === undefined || !held.has(is)) return [change];
  return [change, widening("scope-gained-tool", `Keys that hold ${is} can now call it.`, { value: is })];
}

function compareRoles({ roles: was }: Authority, { roles: is }: Authority): Change[] {
  return [
    ...missingFrom(is, was).map((value) =>
      breaking("role-removed", `The ${value} role may no longer call it.`, { value }),
    ),
    ...missingFrom(was, is).map((value) =>
      widening("role-added", `The ${value} role may now call it.`, { value }),
    ),
  ];
}

function compareRisks({ risk: was }: Authority, { risk: is }: Authority): Change[] {
  if (was === is) return [];
  const message = `The risk was ${was}; it is now ${is}.`;
  return [
    RISKS.indexOf(is) < RISKS.indexOf(was)
      ? widening("risk-lowered", message)
      : compatible("risk-raised", message),
  ];
}

function compareEffects({ effect: was }: Authority, { effect: is }: Authority): Change[] {
  if (was === is) return [];
  if (was === "propose") {
    return [
      widening(
        "approval-removed",
        "Now runs at once and answers its result, with no card for an owner to approve.",
      ),
    ];
  }
  if (is === "read") return [compatible("write-became-read", "No longer changes anything.")];
  const changes = was === "read" ? [widening("read-became-write", "Was a read; can now change things.")] : [];
  if (is === "propose") {
    changes.push(breaking("approval-added", "Answered 200 with its result; now answers 202 with a card."));
  }
  return changes;
}

/** A contract from before keys had a leash describes none of its answers, and so has no hold to lose. */
function compareLeashes(base: Operation, head: Operation): Change[] {
  const canBeHeld = ({ responses }: Operation) =>
    [...responses.values()].some(({ forLeashedKeys }) => forLeashedKeys);
  if (canBeHeld(base) && head.tool?.changesRecords === false) return [LEASH_DROPPED];
  if (base.tool?.changesRecords === false && canBeHeld(head))
    return [compatible("leash-added", "Is now held to the write mode of its key and its run.")];
  return [];
}

function compareUndos({ undo: was }: Authority, { undo: is }: Authority): Change[] {
  if (!was || !is || was === is) return [];
  const extents = { full: "all", partial: "only part", none: "nothing" };
  const message = `An undo took back ${extents[was]} of a call; it now takes back ${extents[is]}.`;
  return [
    undoesLess(is, was) ? widening("undo-weakened", message) : compatible("undo-strengthened", message),
  ];
}

function compareDoors({ doors: was }: Authority, { doors: is }: Authority): Change[] {
  if (!was || !is) return [];
  const report = (doors: Door[], forMachines: typeof breaking, rule: string, verb: string) =>
    doors.map((value) =>
      (isMachineDoor(value) ? forMachines : compatible)(
        rule,
        `${verb} be called through the ${value} door.`,
        { value },
      ),
    );
  return [
    ...report(missingFrom(is, was), breaking, "door-removed", "Can no longer"),
    ...report(missingFrom(was, is), widening, "door-added", "Can now"),
  ];
}
