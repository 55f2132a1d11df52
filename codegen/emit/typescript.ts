import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { isRecord } from "../../runtime/contract/schema.ts";
import { wholeRowOf } from "../../runtime/contract/selection.ts";
import type { Types } from "../model/schemas.ts";
import { withRecursiveListsAliased } from "./recursive-lists.ts";

export const TYPE_OPTIONS = { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true };

let worker: Worker | undefined;

/** Loading and running TypeScript is a third of a run, so it has a thread of its own. Start that early. */
export function startTypeScript(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL("typescript-worker.js", import.meta.url), {
    workerData: TYPE_OPTIONS,
    execArgv: [],
  });
  worker.unref();
  return worker;
}

/** A document's types, by openapi-typescript. */
export async function toTypeScript(document: { components: { schemas: Types } }): Promise<string> {
  const { port1: answers, port2: reply } = new MessageChannel();
  startTypeScript().postMessage({ json: forTypeScript(document), reply }, [reply]);
  const [types] = await once(answers, "message");
  answers.close();
  return withRecursiveListsAliased(types, document.components.schemas);
}

/**
 * The document as JSON. A constant tag already tells a union's branches apart in TypeScript, and a discriminator would
 * rename it. A list's rows are typed whole, since the client narrows them by the `fields` of each call.
 */
export function forTypeScript(document: object): string {
  const isDiscriminator = (key: string, value: unknown) =>
    key === "discriminator" && isRecord(value) && "propertyName" in value;
  return JSON.stringify(document, (key, value) => {
    if (isDiscriminator(key, value)) return undefined;
    return key === "items" && isRecord(value) ? wholeRowOf(value) : value;
  });
}
