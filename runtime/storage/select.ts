import { type Connection, query } from "./driver.ts";

/** The rows of one query, each as an array of its values. */
export async function select<Row = string[]>(
  connection: Connection,
  text: string,
  ...values: string[]
): Promise<Row[]> {
  return Array.from((await connection.batch([query(text, ...values)]))[0]?.rows ?? []) as Row[];
}
