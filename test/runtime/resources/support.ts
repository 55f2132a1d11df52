/** A workspace with one van, and a way to give it trips. */
export async function withVan(server) {
  const workspace = await server.workspace();
  const { van } = await workspace.ok("van_create", { plate: "AB-1" });
  let count = 0;
  const trip = async (fields = {}) =>
    (await workspace.ok("trip_create", { code: `T-${++count}`, van_id: van.id, ...fields })).trip;
  /** Creates them in one call, with the codes T-1, T-2 and so on unless they have their own. */
  const trips = (rows) =>
    workspace.ok("trip_upsert", {
      rows: rows.map((row) => ({ external_id: `x${++count}`, code: `T-${count}`, van_id: van.id, ...row })),
    });
  return { ...workspace, van, trip, trips };
}
