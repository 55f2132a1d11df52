import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { openDriver } from "../../../runtime/storage/open.ts";
import { certificate } from "../../support/certificates.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { localPostgres } from "../../support/local-postgres.ts";
import { lacks } from "../../support/programs.ts";

const IS_TLS = query("select ssl from pg_stat_ssl where pid = pg_backend_pid()");
/** Each login is named for the connections that it may make. */
const RULES = `local all all trust
host all postgres 127.0.0.1/32 trust
hostssl all only_tls 127.0.0.1/32 trust
hostnossl all only_plain 127.0.0.1/32 trust
hostssl all by_certificate 127.0.0.1/32 cert
`;

/** "tls" or "plain" as the server sees it, or else the message that the operator would read. */
async function outcomeOf(databaseUrl, use = undefined) {
  let driver;
  try {
    driver = await openDriver({ databaseUrl }, use);
    const connection = await driver.connect();
    const results = [...(await connection.batch([IS_TLS])), ...(await driver.batch([IS_TLS]))];
    connection.release();
    return [...new Set(results.map(({ rows }) => (rows[0][0] ? "tls" : "plain")))].join();
  } catch (error) {
    return error.message;
  } finally {
    await driver?.close(0);
  }
}

describe.skipIf(lacks("psql") || lacks("openssl"))("TLS to a real Postgres", () => {
  let [servers, files, home, root] = [];

  beforeAll(async () => {
    root = certificate("root");
    const [own, client] = [certificate("localhost", root), certificate("by_certificate", root)];
    files = {
      ROOT: root.certPath,
      OTHER: certificate("other").certPath,
      CERT: client.certPath,
      KEY: client.keyPath,
      CRL: revoking(own),
    };
    const settings = {
      ssl: "on",
      ssl_ca_file: "root.crt",
      ssl_max_protocol_version: "TLSv1.2",
      unix_socket_directories: "/tmp",
    };
    const given = {
      "server.crt": own.cert,
      "server.key": own.key,
      "root.crt": root.cert,
      "pg_hba.conf": RULES,
    };
    const [tls, plain] = await Promise.all([localPostgres(settings, given), localPostgres()]);
    servers = { tls, plain };
    const logins = ["only_tls", "only_plain", "by_certificate"].map((name) => `create role ${name} login;`);
    execFileSync("psql", [tls.url, "-c", logins.join("")]);
  });
  afterAll(() => Object.values(servers ?? {}).map((server) => server.remove()));
  beforeEach(() => {
    home = scratchFolder();
    vi.stubEnv("HOME", home);
  });
  afterEach(() => vi.unstubAllEnvs());

  /** The path of the root's revocation list, with this certificate on it. */
  function revoking({ certPath }) {
    const cwd = scratchFolder();
    writeFiles(cwd, { index: "", conf: "[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256\n" });
    const common = ["ca", "-config", "conf", "-cert", root.certPath, "-keyfile", root.keyPath];
    for (const step of [
      ["-revoke", certPath],
      ["-gencrl", "-crldays", "2", "-out", "crl"],
    ])
      execFileSync("openssl", [...common, ...step], { cwd, stdio: "pipe" });
    return join(cwd, "crl");
  }

  function urlOf(server, authority, search) {
    const filled = search.replace(/\b[A-Z]+\b/g, (name) => files[name] ?? name);
    return `postgres://${authority}:${servers[server].port}/postgres${filled && `?${filled}`}`;
  }

  function outcomeInPsql(url) {
    try {
      return String(execFileSync("psql", [url, "-Atc", IS_TLS.text], { stdio: "pipe" })) === "t\n"
        ? "tls"
        : "plain";
    } catch {
      return "refused";
    }
  }

  const [BY_ADDRESS, BY_NAME] = ["postgres@127.0.0.1", "postgres@localhost"];
  test.each([
    ["tls", BY_ADDRESS, "", "tls"],
    ["plain", BY_ADDRESS, "", "plain"],
    ["tls", "only_plain@127.0.0.1", "", "plain"],
    ["tls", "nobody@127.0.0.1", "", /no pg_hba.conf entry/],
    ["tls", BY_ADDRESS, "sslmode=disable", "plain"],
    ["tls", "only_tls@127.0.0.1", "sslmode=disable", /no pg_hba.conf entry/],
    ["tls", BY_ADDRESS, "sslmode=allow", "plain"],
    ["tls", "only_tls@127.0.0.1", "sslmode=allow", "tls"],
    ["plain", BY_ADDRESS, "sslmode=prefer&sslcert=CERT&sslkey=KEY", "plain"],
    ["tls", BY_ADDRESS, "ssl_min_protocol_version=TLSv1.3", "plain"],
    ["tls", BY_ADDRESS, "sslmode=require", "tls"],
    ["plain", BY_ADDRESS, "sslmode=require", /SSL_NOT_SUPPORTED/],
    ["tls", "only_plain@127.0.0.1", "sslmode=require", /no pg_hba.conf entry/],
    ["tls", BY_ADDRESS, "sslmode=require&ssl_min_protocol_version=TLSv1.3", /PROTOCOL_VERSION/],
    ["tls", BY_ADDRESS, "sslmode=require&sslrootcert=OTHER", /SELF_SIGNED_CERT/],
    ["tls", BY_ADDRESS, "sslmode=verify-ca&sslrootcert=ROOT", "tls"],
    ["tls", BY_ADDRESS, "sslmode=verify-ca&sslrootcert=OTHER", /SELF_SIGNED_CERT/],
    ["tls", BY_NAME, "sslmode=verify-ca", /SELF_SIGNED_CERT/],
    ["tls", BY_NAME, "sslmode=verify-full&sslrootcert=ROOT", "tls"],
    ["tls", BY_ADDRESS, "sslmode=verify-full&sslrootcert=ROOT", /ALTNAME_INVALID/],
    ["tls", BY_NAME, "sslmode=verify-full&sslrootcert=ROOT&sslcrl=CRL", /CERT_REVOKED/],
    [
      "tls",
      BY_NAME,
      "sslmode=verify-full&sslrootcert=/no/such.crt",
      /^Cannot read \/no\/such.crt, the sslrootcert/,
    ],
    ["tls", BY_NAME, "sslrootcert=system&sslmode=verify-full", /SELF_SIGNED_CERT/],
    ["tls", "by_certificate@127.0.0.1", "sslcert=CERT&sslkey=KEY", "tls"],
    ["tls", "by_certificate@127.0.0.1", "", /requires a valid client certificate/],
    ["tls", BY_ADDRESS, "sslmode=requir", /must be one of disable, allow/],
    ["tls", BY_ADDRESS, "ssl_min_protocol_version=9", /TLS settings for Postgres cannot be used/],
    ["tls", "postgres@%2Ftmp", "sslmode=verify-full", "plain"],
  ])("does as psql does: the %s server, %s?%s", async (server, authority, search, expected) => {
    const url = urlOf(server, authority, search);
    const isRefused = expected instanceof RegExp;
    expect(await outcomeOf(url)).toEqual(isRefused ? expect.stringMatching(expected) : expected);
    expect(outcomeInPsql(url)).toBe(isRefused ? "refused" : expected);
  });

  test.each([
    ["plain", "sslrootcert=ROOT", /SSL_NOT_SUPPORTED/],
    ["tls", "sslrootcert=OTHER", /SELF_SIGNED_CERT/],
    ["tls", "sslmode=require&sslrootcert=/no/such.crt", /^Cannot read/],
    ["tls", "sslrootcert=system&sslmode=require", /needs sslmode=verify-full/],
    ["tls", "ssl=true", /SELF_SIGNED_CERT/],
  ])("never drops a check that the URL asks for: the %s server, %s", async (server, search, expected) => {
    expect(await outcomeOf(urlOf(server, BY_NAME, search))).toMatch(expected);
  });

  test("a backup's connection has TLS too", async () => {
    expect(await outcomeOf(urlOf("tls", BY_ADDRESS, ""), "for long work")).toBe("tls");
  });

  test("the variables stand in for what the URL leaves out", async () => {
    vi.stubEnv("PGSSLMODE", "verify-full");
    expect(await outcomeOf(urlOf("tls", BY_NAME, ""))).toMatch(/SELF_SIGNED_CERT/);
    vi.stubEnv("PGSSLROOTCERT", files.ROOT);
    expect(await outcomeOf(urlOf("tls", BY_NAME, ""))).toBe("tls");
    expect(await outcomeOf(urlOf("tls", BY_NAME, "sslmode=disable"))).toBe("plain");
  });

  test("the root certificate in the home folder is used", async () => {
    writeFiles(home, { ".postgresql/root.crt": root.cert });
    expect(await outcomeOf(urlOf("tls", BY_NAME, "sslmode=verify-full"))).toBe("tls");
  });
});
