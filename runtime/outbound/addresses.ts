import { BlockList, isIP } from "node:net";

function ranges(family: "ipv4" | "ipv6", blocks: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const block of blocks) {
    const [network = "", bits] = block.split("/");
    list.addSubnet(network, Number(bits), family);
  }
  return (address) => list.check(address, family);
}

const isSpecialV4 = ranges("ipv4", [
  "0.0.0.0/8", // this host
  "10.0.0.0/8", // private
  "100.64.0.0/10", // carrier-grade NAT
  "127.0.0.0/8", // loopback
  "169.254.0.0/16", // link-local
  "172.16.0.0/12", // private
  "192.0.0.0/24", // protocol assignments
  "192.0.2.0/24", // documentation
  "192.88.99.0/24", // 6to4 relays
  "192.168.0.0/16", // private
  "198.18.0.0/15", // benchmarking
  "198.51.100.0/24", // documentation
  "203.0.113.0/24", // documentation
  "224.0.0.0/4", // multicast
  "240.0.0.0/4", // reserved, and broadcast
]);

/** Loopback, link-local, unique local and multicast addresses all lie outside this. */
const isGlobalUnicast = ranges("ipv6", ["2000::/3"]);

const isSpecialV6 = ranges("ipv6", [
  "2001::/23", // protocol assignments, Teredo among them
  "2001:db8::/32", // documentation
  "2002::/16", // 6to4
  "3fff::/20", // documentation
]);

/** Mapped and NAT64 addresses. On an IPv6-only network, the latter are how any IPv4 host is reached. */
const endsInV4 = ranges("ipv6", ["::ffff:0:0/96", "64:ff9b::/96"]);

function lastFourBytes(address: string): string {
  // The URL parser rewrites a dotted ending as two groups. A group that `::` stands for is empty, and so 0.
  const groups = new URL(`http://[${address}]`).hostname.slice(1, -1).split(":").slice(-2);
  return groups
    .map((group) => Number.parseInt(group || "0", 16))
    .flatMap((group) => [group >> 8, group & 255])
    .join(".");
}

/** Whether this is an IP address of an ordinary host on the internet. */
export function isPublicAddress(address: string): boolean {
  const family = isIP(address);
  if (family === 4) return !isSpecialV4(address);
  if (family === 0 || address.includes("%")) return false;
  if (endsInV4(address)) return !isSpecialV4(lastFourBytes(address));
  return isGlobalUnicast(address) && !isSpecialV6(address);
}
