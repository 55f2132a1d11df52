import type { JobTransaction } from "svc";
import type { Rights } from "svc/internal";
import type { ImportKind, PropertyDefinition } from "../../generated/types.ts";
import type { Batch } from "./batch.ts";
import type { Entry } from "./kinds/shape.ts";
import type { MarkedEntry } from "./match/entry.ts";

/** A job's batch can also run handlers as its starter. A preview's cannot. */
export type StartersBatch = Batch & { starter?: Pick<Rights, "rehearse" | "writeAs"> };

/** How a module takes one kind of record into its tables. It keeps the rules that the module's tools keep. */
export interface Importer<Given = never> {
  kind: ImportKind;
  /** The tool that starts it. */
  tool: string;
  /** Tools whose work it does on the side, for a starter who may call them. */
  otherTools: string[];
  /** Where rows may refer to each other: all of a file's, each after those that it needs. */
  order?<Any extends Entry>(entries: Any[]): Any[];
  /** For typed records: the properties of the object type, if the caller may see it. */
  propertiesOf?(caller: Batch["caller"], objectTypeKey: string): Promise<PropertyDefinition[]>;
  store(batch: StartersBatch, entries: MarkedEntry<Given>[]): Promise<void>;
  finish?(
    transaction: JobTransaction,
    memory: Batch["memory"],
    status: "completed" | "failed",
  ): Promise<void>;
}
