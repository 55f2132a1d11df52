// What other modules add to this one, by exporting a list of the same name from their `extends/views.ts`.

import type { ReadContext } from "svc";
import { registry } from "svc/internal";
import type { ViewDataScope } from "../../generated/types.ts";
import type { Viewer } from "../artifacts/index.ts";
import type { Report } from "./scopes/report.ts";
import type { ShipmentRow } from "./scopes/shipments.ts";

export interface DataScope {
  name: ViewDataScope;
  heading: string;
  /** The module whose data it shows. */
  module?: string;
  /** The tools that read that data. A draft is shown only to a caller who may call them all. */
  readers: string[];
  report(ctx: Viewer, shipments: ShipmentRow[]): Report | Promise<Report>;
}

export const dataScopes = registry<DataScope>("dataScopes");

/** A language model that can write a view. */
export interface ViewModel {
  name: string;
  contextTokens: number;
  ask(question: {
    system: string;
    prompt: string;
    maxOutputTokens: number;
    signal: AbortSignal;
  }): Promise<{ text: string; isCutOff: boolean }>;
}

/** Gives the model, if the operator has set one. */
export type ViewModelSource = (ctx: Pick<ReadContext, "settings" | "catalog">) => ViewModel | undefined;

const viewModels = registry<ViewModelSource>("viewModels");

/** Without a model, views are made from the template. */
export const modelFor: ViewModelSource = (ctx) => viewModels(ctx.catalog)[0]?.(ctx);
