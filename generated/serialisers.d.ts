// Generated from the catalog by `svc generate`. Do not edit.
import type { Serialisers } from "svc/validator-support";

export const serialisers: Serialisers;
