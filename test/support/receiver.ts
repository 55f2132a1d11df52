import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server for the length of a test. It keeps each request, and `answer` may be replaced at any time. */
export async function startReceiver(answer = (response) => response.end("ok")) {
  const receiver = { answer, requests: [], connections: 0 };
  const server = createServer((request, response) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      receiver.requests.push({
        path: request.url,
        headers: request.headers,
        body: Buffer.concat(chunks),
        response,
      });
      receiver.answer(response);
    });
  });
  server.on("connection", () => receiver.connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  receiver.port = server.address().port;
  receiver.url = `http://127.0.0.1:${receiver.port}/hook`;
  return receiver;
}

export const withStatus = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(body);

export const never = () => {};
