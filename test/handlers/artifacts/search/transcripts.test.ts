import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { silence } from "../../../support/recordings.ts";
import { useServer } from "../../../support/server.ts";
import { refusal } from "../../support.ts";
import { search, stateOf, titles, uploadAndRead, write } from "./support.ts";

const SUBTITLES = "1\n00:00:01,000 --> 00:00:02,000\nThe merger closes on Friday.\n";

describe("subtitles", () => {
  const server = useServer();
  const attach = (caller, recording, transcript) =>
    caller.call("artifact_transcript_attach", {
      artifact_id: recording.id,
      transcript_artifact_id: transcript.id,
    });

  test("make a recording findable from when they are attached until that is revoked", async () => {
    const owner = await server.workspace();
    const recording = await uploadAndRead(server, owner, "board.wav", silence());
    const transcript = await uploadAndRead(server, owner, "minutes.srt", SUBTITLES);
    expect(recording.search_text).toEqual({
      status: "unsupported",
      reason: expect.stringContaining("VTT or SRT"),
    });
    expect(await titles(owner, "merger")).toEqual(["minutes.srt"]);

    const { data } = await attach(owner, recording, transcript);
    expect(await search(owner, "board merger")).toMatchObject([
      { id: recording.id, snippet: "The merger closes on Friday.", transcript_artifact_id: transcript.id },
    ]);
    expect(await titles(owner, "merger", { kinds: ["audio"] })).toEqual(["board.wav"]);
    await owner.ok("artifact_relation_revoke", { relation_id: data.relation.id });
    expect(await titles(owner, "merger")).toEqual(["minutes.srt"]);
  });

  test("belong to a recording of the same name in their folder", async () => {
    const owner = await server.workspace();
    const { artifact: folder } = await owner.ok("artifact_create", { title: "Other", kind: "folder" });
    await uploadAndRead(server, owner, "Board.pt-BR.srt", SUBTITLES);
    const { id } = await uploadAndRead(server, owner, "board.wav", silence());
    await uploadAndRead(server, owner, "board.wav", silence(), { parent_folder_id: folder.id });
    await uploadAndRead(server, owner, "boardroom.wav", silence());
    expect(await search(owner, "merger", { kinds: ["audio"] })).toMatchObject([{ id }]);
  });

  test("give nothing away to a member who may see only the recording", async () => {
    const owner = await server.workspace();
    const member = await owner.member();
    const recording = await uploadAndRead(server, owner, "board.wav", silence());
    const transcript = await uploadAndRead(server, owner, "board.srt", SUBTITLES);
    await attach(owner, recording, transcript);
    expect(await titles(member, "merger")).toHaveLength(2);

    await owner.ok("artifact_share", { artifact_id: transcript.id, inheritance_mode: "restricted" });
    expect([await titles(member, "merger"), await titles(member, "board merger")]).toEqual([[], []]);
    expect(await search(member, "board")).toMatchObject([{ id: recording.id, snippet: "board.wav" }]);
    expect(await titles(owner, "merger")).toHaveLength(2);
    await refusal(attach(member, recording, transcript), "NOT_FOUND");
  });

  test("attach only as VTT or SRT, and only to audio or video", async () => {
    const owner = await server.workspace();
    const recording = await uploadAndRead(server, owner, "board.wav", silence());
    const document = await write(owner, "Notes");
    expect(await refusal(attach(owner, recording, document), "INVALID_FIELD")).toContain(".vtt or .srt");
    expect(await refusal(attach(owner, document, recording), "INVALID_FIELD")).toContain("audio or video");
  });
});

describe("a transcription service", () => {
  const requests = [];
  const answers = [];
  const service = createServer(async (request, response) => {
    const { url, headers } = request;
    requests.push({ url, headers, form: await new Response(await buffer(request), { headers }).formData() });
    const [status, body] = answers.shift();
    if (status === "hang up") response.destroy();
    else response.writeHead(status).end(body);
  });
  afterAll(() => service.close());
  const server = useServer(async () => {
    await once(service.listen(0, "127.0.0.1"), "listening");
    const env = {
      SVC_TRANSCRIPTION_URL: `http://127.0.0.1:${service.address().port}/v1/`,
      SVC_TRANSCRIPTION_MODEL: "small",
      SVC_TRANSCRIPTION_KEY: "key-for-tests",
    };
    return { env };
  });

  async function transcribed(...given) {
    answers.push(...given);
    const owner = await server.workspace();
    const recording = await uploadAndRead(server, owner, 'Café "call".WAV', silence(300_000));
    while (await server.runJobs(owner, "artifacts.transcribe"));
    expect(answers).toEqual([]);
    return { owner, state: await stateOf(owner, recording) };
  }

  test("gets the file, and its text becomes searchable", async () => {
    const { owner, state } = await transcribed([200, '{"text": "Order more saffron\\u0000\\ud83d"}']);
    expect([state.status, await search(owner, "saffron")]).toMatchObject([
      "complete",
      [{ snippet: "Order more saffron\ufffd\ufffd" }],
    ]);
    const { url, headers, form } = requests.at(-1);
    expect([url, headers.authorization, form.get("model"), form.get("file").name]).toEqual([
      "/v1/audio/transcriptions",
      "Bearer key-for-tests",
      "small",
      "recording.wav",
    ]);
    expect([form.get("response_format"), form.get("file").type]).toEqual(["json", "audio/wav"]);
    expect(Number(headers["content-length"])).toBeGreaterThan(silence(300_000).length);
    expect(silence(300_000).equals(Buffer.from(await form.get("file").arrayBuffer()))).toBe(true);
  });

  test.each([
    ["is asked again after an outage", [["hang up"], [429, ""], [200, '{"text": ""}']], "complete", null],
    [
      "is asked three times at most",
      [
        [500, ""],
        [500, ""],
        [500, ""],
      ],
      "failed",
      "The transcription service answered 500.",
    ],
    [
      "is not asked again after a refusal",
      [[401, "Wrong key-for-tests"]],
      "failed",
      "The transcription service answered 401.",
    ],
    [
      "may answer nonsense",
      [[200, "<html>"]],
      "failed",
      "The transcription service's answer held no transcript.",
    ],
  ])("%s", async (_, given, status, reason) => {
    expect((await transcribed(...given)).state).toEqual({ status, reason });
  });
});
