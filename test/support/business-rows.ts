/** A digest of everything that a workspace has stored, except its receipts. Equal digests mean nothing changed. */
export async function businessRows(server, workspace) {
  server.workspaceTables ??= await server.sql(`
    select table_name from information_schema.columns
    where table_schema = 'public' and column_name = 'workspace_id' and table_name <> 'svc_receipts' order by 1`);
  const digests = server.workspaceTables.map(
    ({ table_name: name }) =>
      `(select md5(string_agg(t::text, '' order by t::text)) from ${name} t where workspace_id = $1) as ${name}`,
  );
  return (await server.sql(`select ${digests.join(", ")}`, workspace.id))[0];
}
