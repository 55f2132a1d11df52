import { LARGEST_BODY } from "../../contract/envelope.ts";
import { parseJsonBodyInSteps } from "../../core/parse-json.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { fieldName } from "../../text/phrases.ts";
import { withoutBasePath } from "./base-path.ts";
import type { HttpContext } from "./exchange.ts";

const BEARER = /^Bearer +(\S+)$/i;

export function bearerToken(c: HttpContext): string | undefined {
  return BEARER.exec(c.req.header("authorization") ?? "")?.[1];
}

/** The path under the base path, and the query, as they were sent. The router's own path has its escapes undone. */
export function sentUrl(c: HttpContext): { pathname: string; search: string } {
  const { pathname, search } = new URL(c.req.url);
  return { pathname: withoutBasePath(pathname, c.env.basePath), search };
}

/** Nothing that a caller sends is ignored: a filter in the wrong place must not yield an unfiltered list. */
export async function readInput(c: HttpContext, pathInput?: Record<string, string>) {
  const body = await parseJsonBodyInSteps(await c.env.body.read(LARGEST_BODY));
  const [inQuery] = c.req.url.includes("?") ? Object.keys(c.req.query()) : [];
  if (inQuery !== undefined) {
    throw new ToolError(
      "UNKNOWN_FIELD",
      `Unknown field ${fieldName([inQuery])} in the query string. Input goes in the JSON body.`,
    );
  }
  if (!pathInput) return body;
  const repeated = Object.keys(pathInput).find((name) => Object.hasOwn(body, name));
  if (repeated)
    throw new ToolError("UNKNOWN_FIELD", `Unknown field ${repeated} in the body. The path gives it.`);
  return Object.assign(body, pathInput);
}
