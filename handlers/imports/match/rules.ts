import type { FieldDefinition, ResourceDefinition } from "svc/internal";
import { linkNameOf } from "svc/internal/text";
import type { Rules } from "./fit.ts";

const statesFact = ({ kind, values, access }: FieldDefinition) =>
  !["boolean", "currency", "json"].includes(kind) && !values && access !== "hidden" && access !== "read_only";

/** How the records of a resource are told apart, from its declaration. */
export function rulesOf(resource: ResourceDefinition | undefined): Rules {
  const { fields = {}, indexes = [], import: declared } = resource ?? {};
  const identity = declared?.identity ?? { compared: [], distinct: [] };
  const isShown = (name: string) => Object.hasOwn(fields, name) && fields[name]?.access !== "hidden";
  const facts = Object.entries(fields).flatMap(([name, field]) =>
    statesFact(field) && name !== identity.name && name !== "external_id" ? name : [],
  );
  const ofKind = (...kinds: string[]) => facts.filter((name) => kinds.includes(fields[name]?.kind as string));
  return {
    ...identity,
    isContact: declared?.contact !== undefined,
    facts,
    texts: ofKind("text"),
    dates: ofKind("date", "time"),
    links: Object.fromEntries(
      Object.keys(fields).flatMap((name) =>
        fields[name]?.reference ? [[name, linkNameOf({ fields }, name)]] : [],
      ),
    ),
    keys: indexes.flatMap(({ isUnique, where, on }) => (isUnique && !where && on.every(isShown) ? [on] : [])),
  };
}
