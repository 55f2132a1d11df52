// Generated from the catalog by `svc generate`. Do not edit.
import type { DemoFor, HandlerFor, PageFor, PageRequest, RecheckFor } from "svc/internal";
import type { Signatures } from "./signatures.ts";

/** `Prepared` is what a staged handler's `prepare`, or an outward one's `execute`, hands to `commit`. */
export type Handler<Name extends keyof Signatures, Prepared = unknown> = HandlerFor<Signatures[Name], Prepared>;

export type Recheck<Name extends keyof Signatures> = RecheckFor<Signatures[Name]>;

export type ConsolePage = PageFor<Signatures>;

export type Visit = PageRequest<Signatures>;

export type Demo = DemoFor<Signatures>;
