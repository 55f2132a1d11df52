import { mapValues } from "../contract/schema.ts";
import { type CallOptions, call } from "./call.ts";
import { SvcError } from "./errors.ts";
import { heldBack } from "./held-back.ts";
import { pagesOf, rowsIn } from "./pages.ts";
import type { Input, Route } from "./route.ts";
import { type ClientOptions, createTransport, type Send } from "./transport.ts";

/** An object with one method for each route. */
export function buildClient<Client>(routes: Record<keyof Client, Route>, options: ClientOptions): Client {
  return clientOver(routes, createTransport(options));
}

export function clientOver<Client>(routes: Record<keyof Client, Route>, send: Send): Client {
  return mapValues<Route, unknown>(routes, (route) => methodFor(send, route)) as Client;
}

function methodFor(send: Send, route: Route) {
  // A method's type promises the tool's result, so an answer without one is thrown.
  async function method(input?: Input, options?: CallOptions) {
    const answer = await call(send, route, input, options);
    const error = heldBack(route, answer);
    if (error) throw error;
    return answer;
  }

  const pages = (input?: Input, options?: CallOptions) => pagesOf(send, route, input, options);

  async function attempt(input?: Input, options?: CallOptions) {
    try {
      return { answer: await method(input, options) };
    } catch (error) {
      if (error instanceof SvcError) return { error };
      throw error;
    }
  }

  async function* rows(input?: Input, options?: CallOptions) {
    for await (const page of pages(input, options)) yield* rowsIn(route, page);
  }

  return Object.assign(method, { attempt }, route.rows !== undefined && { pages, rows });
}
