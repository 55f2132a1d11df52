import { endpointPage } from "./endpoint.ts";
import { endpointsPage } from "./endpoints.ts";

export const pages = [endpointsPage, endpointPage];
