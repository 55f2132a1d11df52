import { quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { cellText, type Sheet, type SheetCell, Workbook } from "../../../formats/index.ts";
import type { Editor } from "../editor.ts";
import { followInWorkbook } from "../follow/workbook.ts";
import type { Change, Matcher } from "../matcher.ts";
import type { Revision } from "../revision.ts";
import { changedText } from "../runs.ts";
import { rewriteCell } from "./cells.ts";
import { RenamedValues } from "./criteria.ts";
import { type ComputedCell, SheetFormulas } from "./formulas.ts";
import { Precedents } from "./precedents.ts";
import { ChangedCells, recalculateOnOpen, staleCells } from "./stale-results.ts";
import { rewriteString } from "./strings.ts";
import { keepTablesInStep, labelCellsOf, tablesOf } from "./tables.ts";

const LONGEST_CELL = 32_767;

interface Outcome {
  changes: readonly Change[];
  text: string;
}

/** Gives the number of formula results that the edits made stale. */
export function editWorkbook(editor: Editor): number {
  const { office, matcher, revision } = editor;
  const workbook = new Workbook(office);
  const tables = tablesOf(workbook);
  /** By index, for each shared string that a cell uses: null if it stays as it is. */
  const shared = new Array<Outcome | null | undefined>(workbook.strings.length);
  const labels = new Map<Sheet, Map<string, string>>();
  const computed: ComputedCell[] = [];
  const changed = new ChangedCells();
  const values = new RenamedValues(editor.edits);
  const read = (sheet: Sheet, cell: SheetCell) => {
    const outcome = outcomeOf(sheet, cell, matcher);
    if (cell.kind !== "text") return outcome;
    values.add(cell.value, outcome?.changes ?? []);
    if (outcome) editor.addresses.addShown(cell.value, outcome.changes);
    return outcome;
  };

  for (const sheet of workbook.sheets) {
    const formulas = new SheetFormulas(sheet);
    const labelCells = labelCellsOf(tables, sheet);
    const newLabels = new Map<string, string>();
    labels.set(sheet, newLabels);
    for (const row of sheet.rows()) {
      for (const cell of row.cells) {
        const result = formulas.computed(row.number, cell);
        if (result) {
          computed.push(result);
          continue;
        }
        const { stringIndex: index, reference } = cell;
        if (index !== undefined && shared[index] === undefined) shared[index] = read(sheet, cell);
        const outcome = index === undefined ? read(sheet, cell) : shared[index];
        if (!outcome) continue;
        const isLabel = labelCells.has(reference);
        if (isLabel) newLabels.set(reference, outcome.text);
        if (index === undefined)
          rewriteCell(revision, sheet.part, { cell, ...outcome, mustBeText: isLabel }, workbook.dateSystem);
        changed.add(sheet, row.number, cell.column);
      }
    }
  }

  const changes = workbook.strings.map((text, index) =>
    shared[index] === undefined ? matcher.changesInSpare(text) : shared[index]?.changes,
  );
  rewriteSharedStrings(revision, workbook, changes);
  const renames = keepTablesInStep(revision, tables, labels);
  const editedFormulas = followInWorkbook(editor, { workbook, tables, renames, values });
  const stale = staleCells(computed, changed, new Precedents(workbook, tables, editedFormulas));
  if (stale.length > 0) recalculateOnOpen(revision, workbook, stale);
  return stale.length;
}

function outcomeOf(sheet: Sheet, cell: SheetCell, matcher: Matcher): Outcome | null {
  const { kind, value, reference } = cell;
  if (kind === "boolean" || kind === "error") return null;
  const before = cellText(cell);
  const changes =
    kind === "text"
      ? matcher.changesIn(before)
      : matcher.changesInValue(before, kind === "number" ? Number(value) : undefined);
  if (changes.length === 0) return null;
  const text = changedText(before, changes);
  if (text.length > LONGEST_CELL)
    throw new ToolError(
      "INVALID_FIELD",
      `The edits would put ${text.length} characters into ${reference} on sheet ${quoted(sheet.name)}, and a cell holds ${LONGEST_CELL}. Shorten the new text.`,
    );
  return { changes, text };
}

function rewriteSharedStrings(
  revision: Revision,
  { stringsPart }: Workbook,
  changesByIndex: (readonly Change[] | undefined)[],
): void {
  const last = changesByIndex.findLastIndex((changes) => changes?.length);
  if (!stringsPart || last < 0) return;
  let index = 0;
  for (const string of stringsPart.elements("x:si")) {
    const changes = changesByIndex[index];
    if (changes?.length) rewriteString(revision, stringsPart, string, changes);
    if (index++ === last) return;
  }
}
