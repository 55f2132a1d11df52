import type { Contract } from "../../runtime/contract/definitions.ts";
import type { Location } from "../diagnostics/report.ts";
import type { Types } from "./schemas.ts";

export interface AcceptedBreak {
  finding: string;
  reason: string;
}

/** A checked catalog: the one thing that emitters read. Its schemas refer to types as `#/types/Name`. */
export interface Model {
  title: string;
  description: string | undefined;
  license: string | undefined;
  breaks: AcceptedBreak[];
  /** What this project declares. */
  contract: Contract;
  /** What it can refer to: its own declarations over the built-in ones. */
  visible: Pick<Contract, "modules" | "scopes" | "errors" | "events" | "resources"> & { types: Types };
  /** Where each resource's table is declared, by the table's name. */
  tableLocations: Map<string, Location>;
  /** False for a project that stands on the built-in one. */
  isBuiltIn: boolean;
  /** The built-in contract that is served beside it, if `builtins` makes a choice. */
  chosen: Contract | undefined;
}
