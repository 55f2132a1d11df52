import { ToolError } from "svc/workers";

/** A blank cell is empty text. */
export type Cell =
  | string
  /** A number that the file itself marks as one. A sheet stores a percentage as a fraction, and a duration in days. */
  | { digits: string; shown: string; unit?: string; isPercent?: boolean; isDuration?: boolean }
  /** Any other JSON value. */
  | { json: unknown }
  /** It has a value that the file does not give. Its text is empty, and `fault` says why in whole sentences. */
  | { fault: string };

export interface Line {
  /** From 1: a text file's line, or a sheet's row. */
  number: number;
  cells: Cell[];
  /** Why it could not be read. */
  fault?: string;
}

/** One way to see a file as a table, such as one of its sheets. */
export interface Source {
  format: "csv" | "xlsx" | "json";
  sheet?: string;
  /** All of the file's, any of which the caller may ask for. */
  sheets?: string[];
  /** Given where the format names its values, so that no line is a header. */
  names?: string[];
  /** From the top each time, a few hundred lines at once. */
  lines(): AsyncIterable<Line[]> | Iterable<Line[]>;
}

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined || typeof cell === "string") return cell ?? "";
  if ("digits" in cell) return cell.shown;
  if ("fault" in cell) return "";
  return typeof cell.json === "string" ? cell.json : JSON.stringify(cell.json);
}

export const isBlank = (cell: Cell | undefined) =>
  cell === undefined || (typeof cell === "string" && cell.trim() === "");

export const faultOf = (cell: Cell | undefined) =>
  typeof cell === "object" && "fault" in cell ? cell.fault : undefined;

export const unreadable = (message: string) => new ToolError("UNSUPPORTED_DOCUMENT", message);

/** The file is sound, but the caller has to say more. */
export const undecided = (message: string) => new ToolError("INVALID_FIELD", message);
