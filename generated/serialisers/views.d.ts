// Generated from the catalog by `svc generate`. Do not edit.
import type { Serialisers } from "svc/validator-support";

export const outputs: Serialisers["outputs"];
export const events: Serialisers["events"];
