// Many kinds of record have no page but their tools', so those show the history.
import { type Content, historyButton } from "svc/console";
import { isRecord, isUuid, type PageRequest, type Tool, trackedTables } from "svc/internal";
import type { Visit } from "../../../../generated/handlers.ts";
import { recordHistory } from "../activity/parts.ts";

type Row = Record<string, unknown>;

const readsRecords = ({ catalog }: PageRequest, { name }: Tool) =>
  [...trackedTables(catalog).values()].some(({ readers }) => readers.includes(name));

const historyOf = (page: PageRequest, id: unknown) =>
  isUuid(id) && recordHistory(page as unknown as Visit, id as string);

/** For a list of records, the button in each row. */
export function rowButton(page: PageRequest, tool: Tool): ((row: Row) => Content) | undefined {
  return tool.page && readsRecords(page, tool)
    ? ({ id }) => isUuid(id) && historyButton(page, id as string)
    : undefined;
}

/** Under an answer that is one record. */
export async function historyOfAnswer(
  page: PageRequest,
  tool: Tool,
  { receipt, ...data }: Row,
): Promise<Content> {
  return !tool.page && readsRecords(page, tool) && historyOf(page, Object.values(data).find(isRecord)?.id);
}

/** Under the form that edits a record, if its link names one. */
export async function historyOfEdited(page: PageRequest, tool: Tool): Promise<Content> {
  const updates = Object.values(page.catalog.resources).map(({ operations }) => operations.update);
  const idField = updates.find((update) => update?.tool === tool.name)?.idField;
  return idField && historyOf(page, page.query[idField]);
}
