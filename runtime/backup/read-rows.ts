import type { Connection } from "../storage/driver.ts";
import { select } from "../storage/select.ts";
import { WORKSPACE_SETTING } from "../storage/workspace-table.ts";

const ROWS_A_FETCH = 1000;
/** A longer row is fetched by itself, so that a batch has a bounded size however large the rows are. */
const LONGEST_BATCHED_BYTES = 16 * 1024;

interface Source {
  from: string;
  /** SQL expressions, one for each column. */
  values: string[];
  where?: string;
  workspaceId?: string;
}

/** Batches of rows, each row a JSON array of texts. It needs an open transaction. */
export async function* readRows(connection: Connection, source: Source): AsyncGenerator<string[]> {
  const { from, values, where = "true", workspaceId = "" } = source;
  const line = `to_json(array[${values.map((value) => `(${value})::text`)}]::text[])::text`;
  await connection.script(`
    set local ${WORKSPACE_SETTING} = '${workspaceId}';
    declare svc_backup no scroll cursor for
      select case when octet_length(line) <= ${LONGEST_BATCHED_BYTES} then line end, tableoid::text, ctid::text
      from (select ${line} as line, tableoid, ctid from ${from} where ${where} offset 0) found`);
  const oneRow = `select ${line} from ${from} where tableoid = $1::text::oid and ctid = $2::text::tid`;
  for (let isOver = false; !isOver; ) {
    const rows = await select<[string | null, string, string]>(
      connection,
      `fetch ${ROWS_A_FETCH} from svc_backup`,
    );
    let lines: string[] = [];
    for (const [short, table, place] of rows) {
      if (short !== null) {
        lines.push(short);
        continue;
      }
      yield [...lines, ...(await select(connection, oneRow, table, place)).flat()];
      lines = [];
    }
    if (lines.length > 0) yield lines;
    isOver = rows.length < ROWS_A_FETCH;
  }
  await connection.script("close svc_backup");
}
