import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { examine } from "../../../../handlers/artifacts/extract/recording.ts";
import { consoleOf } from "../../../support/console.ts";
import { scratchFolder } from "../../../support/folders.ts";
import {
  longWav,
  mp4Start,
  muteWebm,
  opusStart,
  silence,
  silentMp3,
  skeletonOgg,
} from "../../../support/recordings.ts";
import { startServer, useServer } from "../../../support/server.ts";
import { errorOf, startTranscriptionService } from "../../../support/transcription.ts";
import { refusal } from "../../support.ts";
import { search, stateOf, titles, uploadAndRead, write } from "./support.ts";

const SUBTITLES = "1\n00:00:01,000 --> 00:00:02,000\nThe merger closes on Friday.\n";
const sample = (name) => readFileSync(new URL(name, import.meta.url));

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

describe("a recording's bytes", () => {
  function examined(filename, hex) {
    const path = `${scratchFolder()}/blob`;
    writeFileSync(path, Buffer.from(hex, "hex"));
    return examine({ path, filename });
  }

  test("give the length of an MP3 whose bit rate rises after a silent start", async () => {
    const [lean, rich] = ["fffb1000".padEnd(2 * 104, "0"), "fffbe000".padEnd(2 * 1044, "0")];
    const { seconds } = await examined("call.mp3", lean.repeat(10) + rich.repeat(105));
    expect(seconds).toBeCloseTo(3, 1);
  });

  test.each([
    ["screen.WEBM", "webm"],
    ["screen.mkv", "mkv"],
  ])("in Matroska under the name %s are %s", async (filename, format) => {
    expect(await examined(filename, "1a45dfa38b4282886d6174726f736b61")).toMatchObject({ format });
  });
});

describe("a transcription service", () => {
  const JOB = "artifacts.transcribe";
  const TEXT = [200, '{"text": "Hello"}'];
  let [service, env, owner] = [];
  const server = useServer(async () => {
    service = await startTranscriptionService();
    env = {
      SVC_TRANSCRIPTION_URL: service.url,
      SVC_TRANSCRIPTION_MODEL: "gpt-4o-transcribe",
      SVC_TRANSCRIPTION_KEY: "key-for-tests",
    };
    return { env };
  });
  beforeAll(async () => {
    owner = await server.workspace();
  });
  afterAll(() => service.close());

  /** `sent` has the name under which the file went out, for each time that it did. */
  async function uploaded(name, content, node = server) {
    service.requests.length = 0;
    const recording = await uploadAndRead(node, owner, name, content);
    return { recording, sent: service.requests.map(({ form }) => form.get("file").name) };
  }

  async function transcribed(...given) {
    service.answers.push(...given);
    const { recording } = await uploaded('Café "call".WAV', silence(300_000));
    while (await server.runJobs(owner, JOB));
    expect(service.answers.splice(0)).toEqual([]);
    return { recording, state: await stateOf(owner, recording) };
  }

  test("gets the file, and its text becomes searchable", async () => {
    const { state } = await transcribed([200, '{"text": "Order more saffron\\u0000\\ud83d"}']);
    expect([state, await search(owner, "saffron")]).toMatchObject([
      { status: "complete", reason: null },
      [{ snippet: "Order more saffron\ufffd\ufffd" }],
    ]);
    const { url, headers, form } = service.requests.at(-1);
    expect([url, headers.authorization, form.get("model"), form.get("file").name]).toEqual([
      "/v1/audio/transcriptions",
      "Bearer key-for-tests",
      "gpt-4o-transcribe",
      "recording.wav",
    ]);
    expect([form.get("response_format"), form.get("file").type]).toEqual(["json", "audio/wav"]);
    expect(Number(headers["content-length"])).toBeGreaterThan(silence(300_000).length);
    expect(silence(300_000).equals(Buffer.from(await form.get("file").arrayBuffer()))).toBe(true);
  });

  test.each([
    ["call.mp3", silence(), "wav"],
    ["call", silentMp3(), "mp3"],
    ["padded.mp3", Buffer.concat([Buffer.alloc(300), silentMp3()]), "mp3"],
    ["cut.mp3", silentMp3().subarray(100), "mp3"],
    ["voice.opus", opusStart(), "ogg"],
    ["book.m4b", mp4Start("M4A "), "m4a"],
    // As browsers record it, with a header that gives the length of the first fragment only.
    ["fragments.m4a", sample("fragments.mp4"), "mp4"],
  ])("gets %s under the ending of its real format", async (name, content, ending) => {
    const { recording, sent } = await uploaded(name, content);
    expect([recording.search_text.status, sent]).toEqual(["complete", [`recording.${ending}`]]);
  });

  test.each([
    ["take.rf64", longWav("RF64"), "audio", "wav"],
    ["take", longWav("BW64"), "audio", "wav"],
    ["talk.ogv", skeletonOgg("\x80theora", "OpusHead\x01\x01\0\0\x80\xbb"), "video", "ogg"],
    ["talk.oga", skeletonOgg("OpusHead\x01\x01\0\0\x80\xbb"), "audio", "ogg"],
  ])("gets %s, whose container is a rarer form of a usual one", async (name, content, kind, ending) => {
    const { recording, sent } = await uploaded(name, content);
    expect([recording.kind, sent]).toEqual([kind, [`recording.${ending}`]]);
  });

  test("may find a recording too short", async () => {
    const { recording } = await uploaded("short.wav", silence(100));
    expect(recording.search_text).toEqual({ status: "failed", reason: expect.stringContaining("too short") });
  });

  const [LARGE, LONG, MOVIE] = [silence(25 * 2 ** 20 - 100, 48_000), silence(300_000, 100), mp4Start("qt  ")];
  test.each([
    ["large.wav", LARGE, /is 25.0 MB, .* less than 25 MB/],
    ["long.wav", LONG, /lasts 25 minutes, .* 23 minutes at most/],
    ["movie.mp4", MOVIE, /is in the format MOV. .* MP3/],
    ["mute.mp4", sample("mute.mp4"), /no sound/],
    ["mute.webm", muteWebm(), /no sound/],
  ])("is not sent %s, and the reason is given", async (name, content, reason) => {
    const { recording, sent } = await uploaded(name, content);
    expect([recording.search_text, sent]).toEqual([
      { status: "unsupported", reason: expect.stringMatching(reason) },
      [],
    ]);
  });

  test.each([
    [{ SVC_TRANSCRIPTION_MODEL: "small" }, ["recording.wav", "recording.mov"]],
    [
      { SVC_TRANSCRIPTION_MAX_SECONDS: "0", SVC_TRANSCRIPTION_FORMATS: "any" },
      ["recording.wav", "recording.mov"],
    ],
    [{ SVC_TRANSCRIPTION_MODEL: "whisper-large-v3" }, ["recording.wav"]],
    [
      {
        SVC_TRANSCRIPTION_MODEL: "small",
        SVC_TRANSCRIPTION_MAX_MB: "1",
        SVC_TRANSCRIPTION_FORMATS: "wav, mov",
      },
      ["recording.mov"],
    ],
  ])("with %j is sent %j", async (changes, expected) => {
    const node = await startServer({ env: { ...env, ...changes } });
    service.takesAnything = true;
    onTestFinished(() => {
      service.takesAnything = false;
      return node.close();
    });
    const long = await uploaded("long.wav", silence(2 ** 20, 100), node);
    expect([...long.sent, ...(await uploaded("movie.mov", MOVIE, node)).sent]).toEqual(expected);
  });

  test.each([
    [429, () => "900"],
    [503, () => new Date(Date.now() + 900_000).toUTCString()],
  ])("is left alone for as long as its %s asks, and the file says so", async (status, header) => {
    service.answers.push([status, "", { "retry-after": header() }]);
    const { recording } = await uploaded("call.wav", silence());
    expect(recording.search_text).toEqual({
      status: "pending",
      reason: expect.stringContaining("sent again"),
    });
    const [{ minutes }] = await server.sql(
      `select round(extract(epoch from start_after - created_on) / 60)::int as minutes from svc_jobs.job
      where name = $1 and state = 'created' and data->'data'->>'id' = $2`,
      JOB,
      recording.id,
    );
    await server.runJobs(owner, JOB);
    expect([minutes, await stateOf(owner, recording)]).toEqual([15, { status: "complete", reason: null }]);
  });

  const times = (count, status) => Array(count).fill([status, ""]);
  test.each([
    [
      "is asked again after an outage",
      [["hang up"], ...times(3, 429), [503, ""], [500, ""], TEXT],
      "complete",
      null,
    ],
    ["is asked eight times at most", times(8, 503), "failed", /busy or down.* Try again/],
    ["is asked three times if it fails on the file", times(3, 500), "failed", /failed on this recording/],
    ["is not waited for for days", [[429, "", { "retry-after": "999999" }]], "failed", /busy or down/],
    ["may be out of credit", [[429, errorOf("Pay", "insufficient_quota")]], "failed", /no credit left/],
    ["may refuse the key", [[401, "Wrong key-for-tests"]], "failed", /check SVC_TRANSCRIPTION_KEY/],
    ["may lack the model", [[404, ""]], "failed", /SVC_TRANSCRIPTION_MODEL/],
    ["may have a lower limit", [[413, ""]], "failed", /too large or too long/],
    ["may not decode the file", [[400, errorOf("Invalid file format.")]], "failed", /could not read/],
    ["may answer nonsense", [[200, "<html>"]], "failed", /held no transcript/],
    ["may hear nothing", [[200, '{"text": " "}']], "complete", /No speech/],
    [
      "may stop early",
      [[200, '{"text": "Hi", "usage": {"output_tokens": 2048}}']],
      "partial",
      /end .* missing/,
    ],
  ])("%s", async (_, given, status, reason) => {
    const { state } = await transcribed(...given);
    expect(state).toEqual({ status, reason: reason && expect.stringMatching(reason) });
    expect(String(state.reason)).not.toContain("key-for-tests");
  });

  test("the file's page says why there is no transcript, and tries again", async () => {
    const { recording, state } = await transcribed([401, ""]);
    const [browser, path] = [await consoleOf(server, owner), `/files/${recording.id}`];
    expect((await browser.open(path)).text).toContain(`${state.reason} Try again`);
    expect((await browser.act(path, "readAgain")).text).toContain("being made");
    service.answers.push([200, '{"text": "Juniper"}']);
    for (const job of ["artifacts.extract_text", JOB]) await server.runJobs(owner, job);
    expect(await search(owner, "juniper")).toMatchObject([{ id: recording.id }]);
    expect((await browser.open(path)).text).not.toContain("Try again");
  });
});
