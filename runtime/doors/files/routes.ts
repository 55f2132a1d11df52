import type { Hono } from "hono";
import { LINK_SECONDS, verifyLink } from "../../blobs/links.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpEnv } from "../http/exchange.ts";
import { download } from "./download.ts";
import { upload } from "./upload.ts";

/** Signed URLs. The tool that gave one out has authorised it, so they take no token. */
export function addFileRoutes(app: Hono<HttpEnv>, services: Services): void {
  app.on(["GET", "PUT"], "/files/:claims/:filename", (c) => {
    c.env.exchange.route = "/files/{link}";
    const link = verifyLink(services.secrets, { ...c.req.query(), ...c.req.param() });
    if (link?.method !== c.req.method) {
      const message = `This link is not valid for ${c.req.method}. One lasts ${LINK_SECONDS / 60} minutes; call the tool again for another.`;
      throw new ToolError("FORBIDDEN", message);
    }
    return (link.method === "GET" ? download : upload)(c, services, link);
  });
}
