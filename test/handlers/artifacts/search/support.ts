export const paragraphs = (texts) =>
  texts.map((text, index) => ({ id: `b${index}`, type: "paragraph", inlines: [{ text }] }));

/** A document with a paragraph for each text. */
export async function write(caller, title, texts = [], rest = {}) {
  const canonical_payload = { blocks: paragraphs([texts].flat()) };
  return (await caller.ok("artifact_create", { title, kind: "block_document", canonical_payload, ...rest }))
    .artifact;
}

export const search = async (caller, query, filters) =>
  (await caller.ok("artifact_search", { query, ...filters })).artifacts;

export const titles = async (caller, query, filters) =>
  (await search(caller, query, filters)).map(({ title }) => title);

export const stateOf = async (caller, { id }) =>
  (await caller.ok("artifact_get", { artifact_id: id })).artifact.search_text;

/** Uploads a file, runs the jobs that read it, and gives the Artifact. */
export async function uploadAndRead(server, workspace, filename, content, options) {
  const { artifact_id, reason } = await workspace.upload(filename, content, options);
  if (!artifact_id) throw new Error(`${filename} was held: ${reason}`);
  for (const job of ["extract_text", "recognise_text", "transcribe"])
    await server.runJobs(workspace, `artifacts.${job}`);
  return (await workspace.ok("artifact_get", { artifact_id })).artifact;
}
