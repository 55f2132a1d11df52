// `svc/outbound`: requests to URLs that a workspace supplies.
export { type FetchLimits, guardedFetch } from "./fetch.ts";
export { type OutboundRequest, type OutboundResponse, readStart, request } from "./request.ts";
export { PrivateAddressError } from "./resolve.ts";
export { checkedUrl, type OutboundPolicy, problemWithUrl } from "./url.ts";
