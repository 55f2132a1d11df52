import postgres from "postgres";
import { errorCode } from "../errors/failure.ts";
import { splitTls, transportsFor } from "./postgres-tls.ts";

type Options = postgres.Options<Record<string, postgres.PostgresType>>;

export interface Pool {
  /** `work` is started again if its connection was refused, so it must not have done anything else by then. */
  use<Value>(work: (sql: postgres.Sql) => Promise<Value>): Promise<Value>;
  end(timeout: number): Promise<void>;
}

/** pg_hba.conf has no entry for it, the server has no TLS, or the handshake failed. All come before any query. */
const isRefusedTransport = (error: unknown) =>
  /^(?:28000|SSL_NOT_SUPPORTED|ERR_SSL_\w*(?:UNSUPPORTED_PROTOCOL|PROTOCOL_VERSION|HANDSHAKE_FAILURE))$/.test(
    errorCode(error) ?? "",
  );

/**
 * Every connection to Postgres comes from here, with TLS as `sslmode` asks. Where that allows a second way to connect,
 * each way has a pool, and the one that last worked is tried first.
 */
export function openPool(fullUrl: string, options: Options): Pool {
  const { url, parameters } = splitTls(fullUrl);
  // This throws for a malformed URL. It connects only once it is used.
  const plain = postgres(url, { ...options, ssl: false });
  let pools: postgres.Sql[] | undefined;
  let isEnded = false;

  function allowedPools(): postgres.Sql[] {
    // Postgres has no TLS on a Unix socket, and a pool that has ended only has to refuse.
    if (plain.options.path || isEnded) return [plain];
    return transportsFor(parameters).map((ssl) => (ssl ? postgres(url, { ...options, ssl }) : plain));
  }

  return {
    async use(work) {
      // Certificates are read here, where a missing one fails a query and not the timer that replaces a lost pool.
      pools ??= allowedPools();
      const [first = plain, second] = pools;
      try {
        return await work(first);
      } catch (refusal) {
        if (!second || !isRefusedTransport(refusal)) throw refusal;
        const value = await work(second).catch((error) => {
          throw isRefusedTransport(error) && refusal instanceof postgres.PostgresError ? refusal : error;
        });
        pools = [second, first];
        return value;
      }
    },
    async end(timeout) {
      isEnded = true;
      await Promise.all((pools ?? [plain]).map((sql) => sql.end({ timeout })));
    },
  };
}
