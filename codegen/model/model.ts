import type { Contract } from "../../runtime/contract/definitions.ts";
import type { Resource } from "../resources/resource.ts";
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
  /** The contract's resources, with where each part of them is written. */
  resources: Resource[];
  /** False for a project that stands on the built-in one. */
  isBuiltIn: boolean;
  /** The built-in contract that is served beside it, if `builtins` makes a choice. */
  chosen: Contract | undefined;
}
