import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";

/** The protocol's two generations, each with how the official client is told to speak it. */
export const GENERATIONS = [
  { version: "2025-11-25", mode: "legacy" },
  { version: "2026-07-28", mode: { pin: "2026-07-28" } },
];

/** The official client, connected for the length of a test. */
export async function clientOver(transport, mode = "auto") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

export function mcpClient(url, token, mode, options) {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return clientOver(new StreamableHTTPClientTransport(new URL(url), { requestInit, ...options }), mode);
}

export const errorOf = (result) => JSON.parse(result.content[0].text).error;
