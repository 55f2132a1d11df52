import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const reply = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

/** A server that answers with each step in turn, and then keeps to the last. */
export async function scriptedServer(...steps) {
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request) });
    steps[Math.min(seen.length, steps.length) - 1](response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, seen, close };
}
