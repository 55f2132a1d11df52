import { once } from "node:events";
import { createServer, request } from "node:http";

/** A proxy on loopback in front of a test's server. It can hold back one answer, as a slow line would. */
export async function startSlowLine(target) {
  let onHeld;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const hold = method === "POST" && onHeld;
    if (method === "POST") [line.posts, onHeld] = [line.posts + 1, undefined];
    const forwarded = request(target + url, { method, headers }, (answer) => {
      if (hold) return hold(answer.resume());
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const line = {
    url: `http://127.0.0.1:${proxy.address().port}`,
    posts: 0,
    /** Resolves once the server has answered the next post. The browser never gets that answer. */
    holdNextPost: () =>
      new Promise((resolve) => {
        onHeld = resolve;
      }),
    close: () => void proxy.close().closeAllConnections(),
  };
  return line;
}
