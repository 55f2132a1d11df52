import { and, eq, sql } from "drizzle-orm";
import type { CardGuard } from "svc";
import { type Catalog, currentWorkspace, type GuardedCard, isRecord, isUuid } from "svc/internal";
import { artifacts } from "../tables.ts";
import { isVisible } from "./visibility.ts";

/** In these modules' tools, a field with such a name always holds an Artifact's id. */
const MODULES = ["artifacts", "attachments", "views", "crm", "finance", "records"];
const ARTIFACT_FIELD = /(?:^|_)(?:artifact|attachment|folder)_id$/;
/** Where a result holds the Artifact that its call made. */
const MADE = ["artifact", "view", "file"];

interface Reference {
  id: string;
  /** Another tool's ids may be of anything, so they count only while an Artifact has them. */
  isArtifact: boolean;
}

function referencesOf({ tool, input, result }: GuardedCard, catalog: Catalog): Reference[] {
  const module = catalog.tools.get(tool)?.module ?? "";
  const isOurs = MODULES.includes(module);
  const given = Object.entries(input).map(([field, id]) => ({
    id,
    isArtifact: isOurs && (ARTIFACT_FIELD.test(field) || (module === "views" && field === "id")),
  }));
  const made = MADE.map((name) => result?.[name])
    .filter(isRecord)
    .map(({ id }) => ({ id, isArtifact: isOurs }));
  return [...given, ...made].flatMap(({ id, isArtifact }) =>
    typeof id === "string" && isUuid(id) ? { id: id.toLowerCase(), isArtifact } : [],
  );
}

/** Until it is made, a restricted Artifact has no id, and its content is only on the card. */
const wouldMakeRestricted = ({ tool, input, result }: GuardedCard) =>
  tool === "artifact_create" && input.inheritance_mode === "restricted" && result === null;

/**
 * A card is read only by those who see every Artifact that its call names or made. A deleted Artifact hides its cards
 * too, since nothing is left to say who saw it.
 */
export const aboutHiddenArtifacts: CardGuard = async (cards, reader) => {
  const references = cards.map((card) => referencesOf(card, reader.catalog));
  const ids = references.flat().map(({ id }) => id);
  const found =
    ids.length === 0
      ? []
      : await reader.db
          .select({ id: artifacts.id, isSeen: sql<boolean>`${isVisible(reader)}` })
          .from(artifacts)
          .where(
            and(eq(artifacts.workspace_id, currentWorkspace), sql`${artifacts.id} = any(${sql.param(ids)})`),
          );
  const seen = new Map(found.map(({ id, isSeen }) => [id, isSeen]));
  const isHidden = ({ id, isArtifact }: Reference) => !(seen.get(id) ?? !isArtifact);
  // A signing card quotes the whole contract, and the scope to propose it is no right to read it.
  const quotesUnreadable = ({ tool }: GuardedCard) =>
    tool === "contract_propose_sign" && !reader.mayCall("artifact_get");
  return cards.filter(
    (card, index) => wouldMakeRestricted(card) || quotesUnreadable(card) || references[index]?.some(isHidden),
  );
};
