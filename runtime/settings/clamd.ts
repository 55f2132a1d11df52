import type { Environment } from "./environment.ts";

export function readClamdUrl({ read, refuse }: Environment): string | undefined {
  const url = read("SVC_CLAMD_URL");
  if (url === undefined) return undefined;
  return /^(?:tcp:\/\/[^/?#@]+\/?|unix:\/\/\/[^?#]+)$/.test(url) && URL.canParse(url)
    ? url
    : refuse("SVC_CLAMD_URL", "a URL such as tcp://127.0.0.1:3310 or unix:///run/clamav/clamd.ctl");
}
