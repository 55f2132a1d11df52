import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
/** Mapped and NAT64 addresses end in an IPv4 address. An IPv6-only network reaches every IPv4 host by the latter. */
const ENDING_IN_V4 = ["::ffff:0:0/96", "64:ff9b::/96"].map((block) => ipaddr.IPv6.parseCIDR(block));

/** Whether this is an IP address of an ordinary host on the internet. */
export function isPublicAddress(text: string): boolean {
  if (isIP(text) === 0 || text.includes("%")) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  if (ENDING_IN_V4.some((block) => address.match(block)))
    return ipaddr.fromByteArray(address.toByteArray().slice(-4)).range() === "unicast";
  return address.match(GLOBAL_UNICAST) && address.range() === "unicast";
}
