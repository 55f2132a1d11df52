import { serverPage } from "./server.ts";
import { serversPage } from "./servers.ts";

export const pages = [serversPage, serverPage];
