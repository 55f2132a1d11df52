import type { Handler } from "../../generated/handlers.ts";
import { type Replaced, replacing } from "./office/handler.ts";

export { recheckDerived as recheck } from "./derive.ts";

export const handler: Handler<"attachment_pptx_replace", Replaced> = replacing("pptx", () => ({}));
