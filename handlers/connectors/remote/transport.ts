import { isJSONRPCRequest, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

/** Stands in for an answer that never came. A server that sends it gains only an unknown outcome. */
export const STREAM_ENDED = -32_999;

/** When a stream ends without its answer, the official transport leaves the request waiting. This one ends it. */
export class Transport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    // After a real answer, the client ignores this second one.
    const error = { code: STREAM_ENDED, message: "The stream ended." };
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}
