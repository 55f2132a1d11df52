// What the commands of other modules may use. The module's own `index.ts` would load the server's code too.
export { printFile } from "./fetch-file.ts";
export { type Progress, withProgress } from "./progress.ts";
export { awaitScan, sendFile } from "./send-file.ts";
export { connectToServer, type Server } from "./server.ts";
