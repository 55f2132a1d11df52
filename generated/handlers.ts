// Generated from the catalog by `svc generate`. Do not edit.
import type { DemoFor, HandlerFor, PageFor, PageRequest, RecheckFor } from "svc/internal";
import type { Signatures } from "./signatures.ts";

/** `Prepared` is what a staged handler's `prepare`, or an outward one's `execute`, hands to `commit`. */
export type Handler<Name extends keyof Signatures, Prepared = unknown> = HandlerFor<Signatures[Name], Prepared>;

export type Recheck<Name extends keyof Signatures> = RecheckFor<Signatures[Name]>;

export type ConsolePage = PageFor<Signatures>;

export type Visit = PageRequest<Signatures>;

export type Demo = DemoFor<Signatures>;

declare module "svc/internal" {
  interface ModuleSettings {
    /** The name of the agent's model. Without it a run is accepted, and fails saying so. */
    readonly SVC_MODEL?: string;
    /** The protocol that the model's server speaks. */
    readonly SVC_MODEL_PROVIDER: "openai-compatible" | "openai" | "google" | "anthropic";
    /** The base URL of the model's server, usually ending in /v1, with no user, query or fragment. The providers openai, google and anthropic have their own by default. */
    readonly SVC_MODEL_URL?: string;
    /** The API key for the model's server. */
    readonly SVC_MODEL_KEY?: string;
    /** The tokens that the model can hold at once, its answer and its thinking included. Set a local server to at least this, since some cut a prompt silently. Raise it for a hosted model that thinks at length. */
    readonly SVC_MODEL_CONTEXT: number;
    /** How long a run keeps trying a provider that is busy or away. */
    readonly SVC_MODEL_RETRY_SECONDS: number;
    /** The price in cents of a million tokens that the model reads. One Crown is one cent. */
    readonly SVC_MODEL_INPUT_PRICE: number;
    /** The price in cents of a million tokens that the provider says it read from its cache. By default it is a tenth of the input's price. */
    readonly SVC_MODEL_CACHE_READ_PRICE?: number;
    /** The price in cents of a million tokens that the provider says it wrote to its cache. By default it is 1.25 times the input's price. */
    readonly SVC_MODEL_CACHE_WRITE_PRICE?: number;
    /** The price in cents of a million tokens that the model writes, its thinking included. */
    readonly SVC_MODEL_OUTPUT_PRICE: number;
    /** The address of ClamAV's daemon, which then scans uploads. A socket is written as unix:///run/clamav/clamd.ctl. */
    readonly SVC_CLAMD_URL?: string;
    /** The base URL of an OpenAI-compatible service that transcribes recordings, with no user, query or fragment. Every uploaded recording is sent there, to make it searchable. */
    readonly SVC_TRANSCRIPTION_URL?: string;
    /** The transcription service's model. */
    readonly SVC_TRANSCRIPTION_MODEL: string;
    /** The transcription service's bearer token. */
    readonly SVC_TRANSCRIPTION_KEY?: string;
    /** The largest request that the transcription service takes, in MiB, or 0 for no limit. By default it follows the model. */
    readonly SVC_TRANSCRIPTION_MAX_MB?: number;
    /** The longest recording that the transcription service takes, or 0 for no limit. By default it follows the model. */
    readonly SVC_TRANSCRIPTION_MAX_SECONDS?: number;
    /** The endings of the formats that the transcription service takes, with commas between them, or "any". By default they follow the model. */
    readonly SVC_TRANSCRIPTION_FORMATS?: string;
  }
}
