import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./folders.ts";

/** A new certificate for `name`, made by openssl and signed by `issuer` or else by itself, with its files' paths. */
export function certificate(name, issuer = undefined) {
  const folder = scratchFolder();
  const [certPath, keyPath] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const made = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2".split(" ");
  const named = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`];
  const signed = issuer ? ["-CA", issuer.certPath, "-CAkey", issuer.keyPath] : [];
  execFileSync("openssl", [...made, ...named, ...signed, "-out", certPath, "-keyout", keyPath], {
    stdio: "pipe",
  });
  return { certPath, keyPath, cert: readFileSync(certPath), key: readFileSync(keyPath) };
}
