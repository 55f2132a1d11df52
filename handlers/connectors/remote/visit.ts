import { Client, type FetchLike, SdkError, SdkHttpError } from "@modelcontextprotocol/client";
import type { ReadContext } from "svc";
import { guardedFetch, PrivateAddressError } from "svc/outbound";
import { openCredentials } from "../credentials.ts";
import { ANSWER_SECONDS, CONNECT_SECONDS, GOODBYE_SECONDS, MOST_MIB, MOST_REQUESTS } from "../limits.ts";
import type { Server } from "../rows.ts";
import { Transport } from "./transport.ts";

export type Context = Pick<ReadContext, "secrets" | "settings" | "catalog">;

/** The server was not reached, or refused, so nothing was done there. The message holds none of the server's words. */
export class NotReached extends Error {
  override name = "NotReached";
}

export interface Visit {
  client: Client;
  /** For each request, so that all of them end in time. */
  options: { signal: AbortSignal };
  redact(text: string): string;
}

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/** Connects in whichever generation of the protocol the server speaks, does `work`, and leaves nothing open. */
export async function visit<Value>(
  ctx: Context,
  server: Server,
  work: (visit: Visit) => Promise<Value>,
  outer?: AbortSignal,
): Promise<Value> {
  const { headers, redact } = openCredentials(ctx, server);
  const end = new AbortController();
  const signal = outer ? AbortSignal.any([outer, end.signal]) : end.signal;
  let timer: NodeJS.Timeout | undefined;
  const allow = (seconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => end.abort(), seconds * 1000);
  };

  const send = guardedFetch(ctx.settings, {
    signal,
    mostBytes: MOST_MIB * 2 ** 20,
    mostRequests: MOST_REQUESTS,
  });
  // The client would open a stream for the server's own messages, which nothing here listens to.
  const fetch: FetchLike = async (url, init) =>
    init?.method === "GET" && !new Headers(init.headers).has("last-event-id")
      ? new Response(null, { status: 405 })
      : send(url, init);
  const transport = new Transport(new URL(server.url), {
    fetch,
    requestInit: { headers, redirect: "manual" },
  });
  const client = new Client(
    { name: "svc", version: ctx.catalog.version },
    // Fulfilling a server's request for more input would send the call a second time.
    { versionNegotiation: { mode: "auto" }, inputRequired: { autoFulfill: false }, logger: SILENT },
  );

  try {
    allow(CONNECT_SECONDS);
    await client.connect(transport, { signal, timeout: CONNECT_SECONDS * 1000 }).catch((error) => {
      throw new NotReached(signal.aborted ? "It did not answer in time." : reasonFor(error));
    });
    allow(ANSWER_SECONDS);
    return await work({ client, options: { signal }, redact });
  } finally {
    allow(GOODBYE_SECONDS);
    await transport.terminateSession().catch(() => {});
    await client.close();
    clearTimeout(timer);
    end.abort();
  }
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

/** What went wrong, in our own words: the client's messages quote the server and the URL. */
export function reasonFor(error: unknown): string {
  for (const cause of causesOf(error)) {
    if (cause instanceof PrivateAddressError) return cause.message;
    if (cause instanceof SdkHttpError) return `It answered HTTP ${cause.status}. ${adviceFor(cause.status)}`;
    if (cause instanceof SdkError) continue;
    const { code } = cause as NodeJS.ErrnoException;
    if (typeof code === "string" && /^E[A-Z_]+$|CERT|TLS|SSL/.test(code))
      return `The connection failed (${code}).`;
  }
  return "It gave no usable answer. Check that the URL is an MCP endpoint with the Streamable HTTP transport.";
}

function adviceFor(status: number): string {
  if (status === 401 || status === 403) return "Check the credentials.";
  if (status === 429 || status >= 500) return "Try again later.";
  return status < 400 ? "Redirects are not followed, so register the final URL." : "Check the URL.";
}
