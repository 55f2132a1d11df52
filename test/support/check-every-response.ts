// Wraps `fetch`, so that every answer from /v1 that a test sees is held against that server's own contract.
import { afterEach, expect } from "vitest";
import { checkerOf } from "./contract-checkers.ts";

// This file runs again for each test file of a worker.
globalThis.responseChecks ??= {
  plainFetch: fetch,
  byOrigin: new Map(),
  violations: [],
};
const { plainFetch, byOrigin, violations } = globalThis.responseChecks;

async function checkerFor(origin) {
  return checkerOf(await (await plainFetch(`${origin}/v1/openapi.json`)).text());
}

function fieldsIn(body) {
  try {
    return JSON.parse(body).fields;
  } catch {
    return undefined;
  }
}

globalThis.fetch = async (resource, init) => {
  const copy = resource instanceof Request && resource.url.includes("/v1/") ? resource.clone() : undefined;
  const response = await plainFetch(resource, init);
  const { origin, pathname: path } = new URL(response.url);
  if (!path.startsWith("/v1/") || !response.headers.has("x-svc-api-version")) return response;

  if (!byOrigin.has(origin)) byOrigin.set(origin, checkerFor(origin));
  const method = (init?.method ?? resource.method ?? "GET").toUpperCase();
  const { status, headers } = response;
  const problems = (await byOrigin.get(origin))({
    method,
    path,
    status,
    headers,
    text: await response.clone().text(),
    fields: response.ok ? fieldsIn(init?.body ?? (await copy?.text())) : undefined,
  });
  violations.push(...problems.map((problem) => `${method} ${path} ${status}: ${problem}`));
  return response;
};

// A port may go to a server with another contract.
byOrigin.clear();

afterEach(() => expect(violations.splice(0), "responses that break the contract").toEqual([]));
