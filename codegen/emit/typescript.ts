import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { isRecord } from "../../runtime/contract/schema.ts";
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
  startTypeScript().postMessage({ json: withoutDiscriminators(document), reply }, [reply]);
  const [types] = await once(answers, "message");
  answers.close();
  return withRecursiveListsAliased(types, document.components.schemas);
}

/** As JSON. A constant tag already tells a union's branches apart in TypeScript, and a discriminator would rename it. */
export function withoutDiscriminators(document: object): string {
  const isDiscriminator = (key: string, value: unknown) =>
    key === "discriminator" && isRecord(value) && "propertyName" in value;
  return JSON.stringify(document, (key, value) => (isDiscriminator(key, value) ? undefined : value));
}
