import type { SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { isBlank, quoted } from "svc/internal";
import { v7 as newId } from "uuid";
import {
  type Batch,
  type Exporter,
  insertRows,
  linked,
  rowsBySource,
  rowsWith,
} from "../../imports/index.ts";
import { clients } from "../tables.ts";

export interface NamesClient {
  client?: string | null;
  /** Our own exports have it, to tell clients of one name apart. */
  client_source_id?: string;
}

/**
 * `clientOf` finds a row's client, the oldest if several have its name. Those that the rows in `toMake` name and that are
 * not there get an id, if the starter may add clients, and `makeClients` adds the ones that a good row links to. The
 * importer lists both of the tools named here.
 */
export async function clientFinder(batch: Batch, rows: NamesClient[], toMake: NamesClient[]) {
  const mayRead = batch.may("crm_get_client");
  const wanted = mayRead ? rows : [];
  const sourced = await rowsBySource(
    batch,
    clients,
    wanted.flatMap(({ client_source_id }) => client_source_id || []),
  );
  const bySource = new Map([...sourced].map(([source, { id }]) => [source, id]));
  const byName = new Map<string, string>();
  const unsourced = new Map<string, string>();
  const namesakes = await rowsWith(
    batch,
    clients,
    clients._name_key,
    wanted.flatMap(({ client }) => client || []),
  );
  for (const { id, name, _source_id } of namesakes.toReversed()) {
    byName.set(name.toLowerCase(), id);
    if (_source_id === null) unsourced.set(name.toLowerCase(), id);
  }
  function find({ client, client_source_id }: NamesClient): string | undefined {
    const name = client?.toLowerCase() ?? "";
    return client_source_id ? (bySource.get(client_source_id) ?? unsourced.get(name)) : byName.get(name);
  }

  const missing: { id: string; name: string; _source_id: string | null }[] = [];
  for (const row of toMake) {
    const { client: name, client_source_id } = row;
    if (!name || isBlank(name) || find(row)) continue;
    if (!mayRead || !batch.may("crm_create_client")) {
      batch.tally.note(
        "Rows left without their client, which takes the right to read and to add clients",
        quoted(name),
      );
      continue;
    }
    const id = newId();
    missing.push({ id, name, _source_id: client_source_id || null });
    if (client_source_id) bySource.set(client_source_id, id);
    if (!byName.has(name.toLowerCase())) byName.set(name.toLowerCase(), id);
  }

  async function makeClients(stored: { clientId: string | null }[]): Promise<void> {
    const linkedIds = new Set(stored.map(({ clientId }) => clientId));
    const needed = missing.filter(({ id }) => linkedIds.has(id));
    for (const { name, _source_id } of needed) batch.made("clients", name, _source_id ?? undefined);
    await insertRows(batch, clients, ["id", "name", "_source_id"], needed);
  }
  return { clientOf: find, makeClients };
}

export function clientColumns(ctx: Exporter, link: AnyPgColumn): Record<keyof NamesClient, SQL | null> {
  const read = (value: string) => (ctx.mayCall("crm_get_client") ? linked(link, clients, value) : null);
  return { client: read("name"), client_source_id: read("coalesce(source_id, id::text)") };
}
