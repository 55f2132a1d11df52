import { ne, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { isBlank, quoted } from "svc/internal";
import { v7 as newId } from "uuid";
import {
  areClose,
  type Batch,
  caseless,
  type Exporter,
  importedNameOf,
  insertRows,
  isDistinctive,
  linked,
  rowsBySource,
  rowsWith,
  type Stored,
  sourceIdOf,
  suffixed,
  wordsOf,
} from "../../imports/index.ts";
import { clients } from "../tables.ts";

export interface NamesClient {
  client?: string | null;
  /** Our own exports have it, to tell clients of one name apart. Other programs' have it as the account's id. */
  client_source_id?: string;
  /** The row is from an export of ours, where two ids are never one client. */
  isExact?: boolean;
  /** It tells clients of one name apart too. */
  customer_email?: string | null;
}

type Client = Pick<Stored<typeof clients>, "id" | "name" | "details" | "_source_id" | "_imported_name">;

const MOST_NAMESAKES = 100;

/** Whether one program evidently gave both ids, which are then two clients whatever their names. */
function areOfOneSource(a: string, b: string): boolean {
  const sourceOf = (id: string) => /^[a-z]+:/.exec(id)?.[0] ?? (isDistinctive(id) ? id.length : undefined);
  return sourceOf(a) !== undefined && sourceOf(a) === sourceOf(b);
}

/** The clients that have these names, or had them when an import made them. */
async function namesakesOf(batch: Batch, names: string[]): Promise<Map<string, Client[]>> {
  const byName = new Map<string, Client[]>();
  async function file(column: AnyPgColumn, field: "name" | "_imported_name", where?: SQL) {
    const wanted = names.filter((name) => !byName.has(caseless(name)));
    for (const client of await rowsWith(batch, clients, column, wanted, { where, limit: MOST_NAMESAKES })) {
      const key = caseless(client[field] as string);
      byName.set(key, [...(byName.get(key) ?? []), client]);
    }
  }
  await file(clients._name_key, "name");
  await file(clients._imported_name, "_imported_name", ne(clients._imported_name, clients.name));
  return byName;
}

/**
 * `clientsOf` gives the clients that a row may mean, and `clientOf` the one if there is only one. Those that the rows in
 * `toMake` name and that are not there get an id, if the starter may add clients, and `makeClients` adds the ones that a
 * good row links to. The importer lists both of the tools named here.
 */
export async function clientFinder(batch: Batch, rows: NamesClient[], toMake: NamesClient[]) {
  const mayRead = batch.may("crm_get_client");
  const wanted = mayRead ? rows : [];
  const bySource: Map<string, Client> = await rowsBySource(
    batch,
    clients,
    wanted.flatMap(({ client_source_id }) => client_source_id || []),
  );
  const byName = await namesakesOf(
    batch,
    wanted.flatMap(({ client, client_source_id }) => client || client_source_id || []),
  );

  function clientsOf({ client, client_source_id: source, customer_email, isExact }: NamesClient): string[] {
    // What looks like an id may be all the name that a client has.
    const namesakes = byName.get(caseless(client || source || "")) ?? [];
    const sourced = source ? bySource.get(source) : undefined;
    // Another program may have given the same id to another client, so the row's name must bear it out.
    const isBorneOut = (one: Client, id: string) =>
      !client ||
      one.id === id ||
      isDistinctive(id) ||
      namesakes.some(({ id }) => id === one.id) ||
      areClose(wordsOf(client), wordsOf(one.name));
    if (source && sourced && isBorneOut(sourced, source)) return [sourced.id];
    const possible = namesakes.filter(({ _source_id }) => {
      const held = sourceIdOf(_source_id);
      return !source || held === undefined || held === source || (!isExact && !areOfOneSource(held, source));
    });
    const email = caseless(customer_email ?? "");
    const addressed = possible.filter(({ details }) => email && caseless(String(details.email)) === email);
    return (addressed.length > 0 ? addressed : possible).map(({ id }) => id);
  }

  function clientOf(row: NamesClient): string | undefined {
    const [only, other] = clientsOf(row);
    return other === undefined ? only : undefined;
  }

  const missing: Client[] = [];
  for (const row of toMake) {
    const { client: name, client_source_id: source } = row;
    if (!name || isBlank(name) || clientsOf(row).length > 0) continue;
    if (!mayRead || !batch.may("crm_create_client")) {
      batch.tally.note(
        "Rows left without their client, which takes the right to read and to add clients",
        quoted(name),
      );
      continue;
    }
    const _source_id = !source ? null : bySource.has(source) ? suffixed(source, caseless(name)) : source;
    const client = { id: newId(), name, details: {}, _source_id, _imported_name: importedNameOf(name) };
    missing.push(client);
    if (_source_id) bySource.set(_source_id, client);
    byName.set(caseless(name), [...(byName.get(caseless(name)) ?? []), client]);
  }

  /** Reports a row that is left unlinked because several clients fit it. */
  function noteSeveral(row: NamesClient): void {
    if (clientsOf(row).length > 1)
      batch.tally.note("Rows left without a client, since several have its name", quoted(row.client ?? ""));
  }

  async function makeClients(stored: { clientId: string | null }[]): Promise<void> {
    const linkedIds = new Set(stored.map(({ clientId }) => clientId));
    const needed = missing.filter(({ id }) => linkedIds.has(id));
    for (const { name, _source_id } of needed) batch.made("clients", name, _source_id ?? undefined);
    await insertRows(batch, clients, ["id", "name", "_source_id", "_imported_name"], needed);
  }
  return { clientOf, clientsOf, noteSeveral, makeClients };
}

export function clientColumns(ctx: Exporter, link: AnyPgColumn): Record<string, SQL | null> {
  const read = (value: string) => (ctx.mayCall("crm_get_client") ? linked(link, clients, value) : null);
  return { client: read("name"), client_source_id: read("coalesce(source_id, id::text)") };
}
