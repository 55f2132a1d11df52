import { type FieldPath, quoted } from "svc/internal";
import type { WorkbookRow, WorkbookSheet } from "../../../generated/types.ts";
import { deleteColumns, insertColumns, insertRows, setCells } from "./grid.ts";
import { type OperationOf, refusal } from "./operation.ts";
import { Parts } from "./parts.ts";

export function editSheets(all: WorkbookSheet[], { type, input }: OperationOf<"sheet">): WorkbookSheet[] {
  const sheets = new Parts("sheet", all);
  const changeRows = (id: string, change: (rows: WorkbookRow[]) => WorkbookRow[]) =>
    sheets.change(id, (sheet) => ({ ...sheet, rows: change(sheet.rows) }));
  switch (type) {
    case "sheet.set_cells":
      return changeRows(input.sheet_id, (rows) => setCells(rows, input.cells));
    case "sheet.insert_rows":
      return changeRows(input.sheet_id, (rows) => insertRows(rows, input.row ?? rows.length + 1, input.rows));
    case "sheet.delete_rows":
      return changeRows(input.sheet_id, (rows) => rows.toSpliced(input.row - 1, input.count ?? 1));
    case "sheet.insert_columns":
      return changeRows(input.sheet_id, (rows) => insertColumns(rows, input.column, input.count ?? 1));
    case "sheet.delete_columns":
      return changeRows(input.sheet_id, (rows) => deleteColumns(rows, input.column, input.count ?? 1));
    case "sheet.insert_sheet":
      return namedOnce(sheets.insert(input.sheet, input.after_id), input.sheet.name, ["sheet", "name"]);
    case "sheet.rename_sheet": {
      const { sheet_id, name } = input;
      return namedOnce(
        sheets.change(sheet_id, (sheet) => ({ ...sheet, name })),
        name,
        ["name"],
      );
    }
    case "sheet.move_sheet":
      return sheets.move(input.sheet_id, input.after_id);
    case "sheet.delete_sheet": {
      const rest = sheets.delete(input.sheet_id);
      if (rest.length > 0) return rest;
      throw refusal("STATE_CONFLICT", ["sheet_id"], "is the only sheet. Insert another first");
    }
  }
}

function namedOnce(sheets: WorkbookSheet[], name: string, path: FieldPath): WorkbookSheet[] {
  if (sheets.filter((sheet) => sheet.name.toLowerCase() === name.toLowerCase()).length === 1) return sheets;
  throw refusal("STATE_CONFLICT", path, `is ${quoted(name)}, which another sheet has. Choose a new name`);
}
