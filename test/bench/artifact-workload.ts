import { query } from "../../runtime/storage/driver.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { migrate } from "../support/migrate.ts";
import { adminIn, scratchFolder } from "./measure.ts";
import { callOnce, startSvc } from "./workload.ts";

/** How many Artifacts have each rare trait, whatever the workspace's size. They are spread evenly over its history. */
const FEW = 20;

/** A word without digits, since those are what a search also takes as a prefix. */
const word = (number) => `'w' || translate(lpad((${number})::text, 5, '0'), '0123456789', 'abcdefghij')`;

/** The older half is open to all. The newer half is in the owner's private folder, which the member has to get past. */
function insertArtifacts(count, { owner, member, folders }) {
  const rare = (trait) => `n % ${count / 2 / FEW} = ${trait} and n <= ${count / 2}`;
  const root = `case when ${rare(1)} then '${folders.shared}'::uuid when n > ${count / 2} then '${folders.private}' end`;
  return `insert into artifacts_items (kind, title, category, parent_folder_id, inheritance_mode, access_root_id,
      owner_user_id, origin_svc_id, retention_class, lifecycle_state)
    select case when ${rare(2)} then 'form' when n % 2 = 0 then 'pdf' else 'block_document' end,
      'Invoice ' || n || case when ${rare(3)} then ' zeppelin' else '' end,
      case when ${rare(4)} then 'contract' end,
      coalesce(${root}, case when ${rare(3)} then '${folders.small}'::uuid else '${folders.large}' end),
      'inherit', ${root},
      case when ${rare(5)} then '${member}'::uuid else '${owner}' end,
      case when ${rare(6)} then 'run' end,
      case when ${rare(7)} then 'temporary' else 'persistent' end,
      case when ${rare(8)} then 'archived' else 'active' end
    from generate_series(1, ${count}) n`;
}

const INDEX_ARTIFACTS = `with texts as (
    select id, title, (
      select string_agg(${word("abs(hashtext(id::text || k) % 30000)")}, ' ') from generate_series(1, 12) k
    ) as body from artifacts_items where kind <> 'folder'
  ), passages as (
    insert into artifacts_passages (artifact_id, number, text, terms) select id, 0, body, '' from texts
  )
  insert into svc_text_index (owner_id, part, is_partial, digest, terms)
  select id, 0, false, '', (replace(lower(title), ' ', ':1A ') || ':1A ' || replace(body, ' ', ':3 ') || ':3')::tsvector from texts`;

/** A server on the empty database at `DATABASE_URL`, with `count` Artifacts and a key each for an owner and a member. */
export async function serveArtifacts(DATABASE_URL, count) {
  const env = { DATABASE_URL, SVC_DATA_DIR: scratchFolder() };
  const admin = adminIn(env);
  const { org } = admin("workspace create --name Bench --owner owner@example.com");
  const { member } = admin(`member set --org ${org} --email member@example.com --role member`);
  const keyOf = (name) => admin(`key create --org ${org} --email ${name}@example.com --scopes all`);
  const keys = { owner: keyOf("owner"), member: keyOf("member") };
  const { url, stop } = await startSvc(env);
  const call = (who, tool, input) => callOnce(url, keys[who], tool, input);

  const folders = {};
  let owner;
  for (const title of ["large", "small", "private", "shared"]) {
    const inheritance_mode = ["private", "shared"].includes(title) ? "restricted" : "inherit";
    const { artifact } = await call("owner", "artifact_create", { title, kind: "folder", inheritance_mode });
    [folders[title], owner] = [artifact.id, artifact.owner_user_id];
  }
  await call("owner", "artifact_share", { artifact_id: folders.shared, add: [member.id] });

  const driver = postgresDriver(DATABASE_URL);
  const database = await migrate(driver, []);
  const [[workspaceId]] = (await database.acrossWorkspaces.run(query("select id from svc_workspaces"))).rows;
  const connection = await driver.connect();
  // As the superuser, and without checking foreign keys, which would take most of the time.
  await connection.script(`set svc.workspace_id = '${workspaceId}'; set session_replication_role = replica;
    alter index svc_text_index_terms set (fastupdate = on);
    ${insertArtifacts(count, { owner, member: member.id, folders })}; ${INDEX_ARTIFACTS};
    alter index svc_text_index_terms set (fastupdate = off)`);
  await connection.script("vacuum analyze");
  connection.release();
  await database.close();
  return { call, stop, folders, memberId: member.id };
}
