import { setTimeout as sleep } from "node:timers/promises";

/** Presigns, sends and finalizes, and gives the upload's status once the scan is over. */
export async function upload(caller, runScans, filename, content, options = {}) {
  const bytes = Buffer.from(content);
  const input = { filename, content_type: "application/octet-stream", size_bytes: bytes.length, ...options };
  const { upload_session_id, upload_url, headers } = await caller.ok("artifact_upload_presign", input);
  const sent = await fetch(upload_url, { method: "PUT", headers, body: bytes });
  if (!sent.ok) throw new Error(`The PUT answered ${sent.status}: ${await sent.text()}`);
  await caller.ok("artifact_upload_finalize", { upload_session_id });
  for (;;) {
    await runScans();
    const status = await caller.ok("artifact_upload_status", { upload_session_id });
    if (status.phase !== "processing") return status;
    await sleep(20);
  }
}

/** The bytes behind a `data.file`. */
export async function download({ url }) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The GET answered ${response.status}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}
