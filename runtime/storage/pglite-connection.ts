import { type messages, type PGlite, protocol } from "@electric-sql/pglite";
import { type Connection, DatabaseError, type Query, type Result } from "./driver.ts";
import { parserFor } from "./wire.ts";

const { serialize } = protocol;
const MOST_PREPARED = 1000;

interface Prepared {
  name: string;
  columns: { name: string; parse: ReturnType<typeof parserFor> }[];
}

export type PgliteConnection = Omit<Connection, "release">;

/** Speaks the wire protocol to PGlite, whose own `query` parses and plans every statement anew. */
export function pgliteConnection(pglite: PGlite): PgliteConnection {
  const prepared = new Map<string, Prepared>();
  let preparedSoFar = 0;

  async function exchange(parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    const replies = (await pglite.execProtocol(Buffer.concat(parts), { throwOnError: false })).messages;
    const error = replies.find(({ name }) => name === "error") as messages.DatabaseError | undefined;
    if (error) throw new DatabaseError(error.code ?? "XX000", error.constraint, error.message);
    return replies;
  }

  async function prepare(text: string): Promise<Prepared> {
    const name = `s${preparedSoFar++}`;
    const replies = await exchange([
      serialize.parse({ name, text }),
      serialize.describe({ type: "S", name }),
      serialize.sync(),
    ]);
    const description = replies.find((reply) => reply.name === "rowDescription") as
      | messages.RowDescriptionMessage
      | undefined;
    const columns = (description?.fields ?? []).map((field) => ({
      name: field.name,
      parse: parserFor(field.dataTypeID),
    }));
    prepared.set(text, { name, columns });
    return { name, columns };
  }

  async function forgetPrepared(): Promise<void> {
    await exchange([
      ...[...prepared.values()].map(({ name }) => serialize.close({ type: "S", name })),
      serialize.sync(),
    ]);
    prepared.clear();
  }

  async function batch(queries: Query[]): Promise<Result[]> {
    if (prepared.size > MOST_PREPARED) await forgetPrepared();
    const statements: Prepared[] = [];
    const parts: Uint8Array[] = [];
    for (const { text, values } of queries) {
      const statement = prepared.get(text) ?? (await prepare(text));
      statements.push(statement);
      parts.push(serialize.bind({ statement: statement.name, values }), serialize.execute());
    }
    return readResults(await exchange([...parts, serialize.sync()]), statements);
  }

  return { batch, script: async (sql) => void (await exchange([serialize.query(sql)])) };
}

function readResults(replies: messages.BackendMessage[], statements: Prepared[]): Result[] {
  const results: Result[] = [];
  let rows: unknown[][] = [];
  for (const reply of replies) {
    const columns = statements[results.length]?.columns ?? [];
    if (reply.name === "dataRow") {
      const { fields } = reply as messages.DataRowMessage;
      rows.push(
        columns.map(({ parse }, index) =>
          parse && fields[index] != null ? parse(fields[index]) : fields[index],
        ),
      );
    } else if (reply.name === "commandComplete") {
      results.push({ columns, rows });
      rows = [];
    }
  }
  return results;
}
