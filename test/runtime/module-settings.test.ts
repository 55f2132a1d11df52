import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { configuredModel } from "../../handlers/agent/settings.ts";
import { transcriptionService } from "../../handlers/artifacts/settings.ts";
import { operate } from "../../runtime/doors/operator/operate.ts";
import { createLogger } from "../../runtime/log/logger.ts";
import { closeServices, openServices } from "../../runtime/service/installation.ts";
import { readSettings } from "../../runtime/settings/index.ts";
import { readModuleSettings } from "../../runtime/settings/modules.ts";
import { emptyDatabaseSettings } from "../support/database.ts";
import { scratchFolder } from "../support/folders.ts";
import { catalog, projects } from "../support/projects.ts";

const read = (env, from = catalog) => readModuleSettings(from, readSettings(env, "/").readVariable);

test("values get their types, and unset or empty ones their defaults", () => {
  const env = { LAB_BENCHES: " 3 ", LAB_DEGREES: "-1.5", LAB_IS_OPEN: "0", LAB_FLOOR: "2", LAB_ROOM: "007" };
  expect(read(env)).toMatchObject({
    problems: [],
    values: { LAB_BENCHES: 3, LAB_DEGREES: -1.5, LAB_IS_OPEN: false, LAB_FLOOR: 2, LAB_ROOM: "007" },
  });
  expect(read({ LAB_BENCHES: "", LAB_URL: " " })).toMatchObject({
    problems: [],
    values: { LAB_BENCHES: 2, LAB_IS_OPEN: true, LAB_URL: undefined },
  });
});

test.each([
  ["LAB_BENCHES", "0"],
  ["LAB_BENCHES", "1.5"],
  ["LAB_BENCHES", "0x2"],
  ["LAB_DEGREES", "Infinity"],
  ["LAB_DEGREES", "1,5"],
  ["LAB_IS_OPEN", "no"],
  ["LAB_IS_OPEN", "constructor"],
  ["LAB_FLOOR", "3"],
  ["LAB_URL", "example.com"],
  ["LAB_KEY", "hunter2"],
  ["SVC_CLAMD_URL", "localhost:3310"],
  ["SVC_CLAMD_URL", "unix://clamd.sock"],
  ["SVC_CLAMD_URL", "tcp://127.0.0.1:99999"],
  ["SVC_MODEL_PROVIDER", "other"],
  ["SVC_MODEL_URL", "https://user:hunter2@example.com/v1"],
  ["SVC_MODEL_CONTEXT", "4095"],
  ["SVC_MODEL_INPUT_PRICE", "-1"],
  ["SVC_TRANSCRIPTION_URL", "localhost:8000"],
])("%s=%s is refused by name", (name, value) => {
  expect(read({ [name]: value }).problems).toEqual([
    expect.stringMatching(new RegExp(`^${name} must be (?!.*hunter2)`)),
  ]);
});

test("a required setting must be set, and a module that is off refuses nothing", () => {
  const settings = catalog.settings.flatMap((setting) =>
    setting.name === "LAB_URL" ? [{ ...setting, required: true }] : [],
  );
  expect(read({ LAB_URL: "", SVC_MODEL_CONTEXT: "1" }, { settings, contributions: [] }).problems).toEqual([
    "LAB_URL must be set to a URL. Where results go.",
  ]);
});

test("the model needs a name and a URL, unless its provider has a URL of its own", () => {
  expect(read({ SVC_MODEL: "m" }).problems).toEqual([expect.stringMatching(/^SVC_MODEL_URL must be set/)]);
  expect(read({ SVC_MODEL_URL: "http://a/v1" }).problems).toEqual([
    expect.stringMatching(/^SVC_MODEL must be/),
  ]);
  const anthropic = read({ SVC_MODEL: "m", SVC_MODEL_PROVIDER: "anthropic" });
  expect([anthropic.problems, configuredModel(anthropic.values).url]).toEqual([
    [],
    "https://api.anthropic.com/v1",
  ]);
  expect(
    configuredModel(read({ SVC_MODEL: "m", SVC_MODEL_URL: "http://bücher.example/v1/" }).values),
  ).toEqual({
    provider: "openai-compatible",
    url: "http://bücher.example/v1",
    name: "m",
    contextTokens: 32_768,
    prices: { input: 300, cacheRead: 30, cacheWrite: 375, output: 1500 },
  });
});

test.each([
  [{ SVC_MODEL_PROVIDER: "openai" }, "openai", "https://api.openai.com/v1"],
  [{ SVC_MODEL_URL: "https://eu.api.openai.com/v1/" }, "openai", "https://eu.api.openai.com/v1"],
  [{ SVC_MODEL_PROVIDER: "google" }, "google", "https://generativelanguage.googleapis.com/v1beta"],
  [
    { SVC_MODEL_URL: "https://generativelanguage.googleapis.com/v1beta/openai/" },
    "google",
    "https://generativelanguage.googleapis.com/v1beta",
  ],
  [
    { SVC_MODEL_URL: "https://api.openai.com.example/v1" },
    "openai-compatible",
    "https://api.openai.com.example/v1",
  ],
])("a model with %j is asked as %s", (given, provider, url) => {
  expect(configuredModel(read({ SVC_MODEL: "m", ...given }).values)).toMatchObject({ provider, url });
});

test.each(["http://a/v1", "http://a/v1//", "http://a/v1/audio/transcriptions/"])(
  "%s names one transcription service",
  (url) => {
    const { values } = read({ SVC_TRANSCRIPTION_URL: url });
    expect(transcriptionService(values)).toEqual({ url: "http://a/v1", model: "whisper-1" });
  },
);

test("a server names every problem at once, before it touches the database", async () => {
  const SVC_DATA_DIR = scratchFolder();
  const env = {
    SVC_DATA_DIR,
    SVC_MODEL: "m",
    SVC_TRANSCRIPTION_URL: "a",
    LAB_KEY: "hunter2",
    LAB_BENCHES: "10",
  };
  const failure = await openServices(projects, readSettings(env, "/"), "http://a", "to serve").catch(
    (error) => error,
  );
  expect(failure.message.split("\n")).toEqual([
    expect.stringMatching(
      /^SVC_TRANSCRIPTION_URL must be a URL, such as http:\/\/localhost:8000\/v1\. The base URL/,
    ),
    "LAB_KEY must be a string that matches ^key. The key for it.",
    "LAB_BENCHES must be an integer from 1 to 9. How many benches there are.",
    expect.stringMatching(/^SVC_MODEL_URL must be set/),
  ]);
  expect(readdirSync(SVC_DATA_DIR)).toEqual([]);
});

test("a command is stopped only by a setting that it reads, and its log holds no secret", async () => {
  const LAB_KEY = 'key "a/b" of the lab';
  const settings = readSettings({ ...(await emptyDatabaseSettings()), LAB_BENCHES: "10", LAB_KEY }, "/");
  const lines = [];
  const services = await openServices(projects, settings, "http://a", undefined, {
    write: (line) => lines.push(line),
  });
  onTestFinished(() => closeServices(services));
  const input = { name: "Lab", owner: "owner@example.com" };
  expect(await operate(services, { target: "new", tool: "workspace_create", input })).toHaveProperty("org");
  expect(services.settings).toMatchObject({ LAB_KEY, publicUrl: "http://a" });
  expect(() => services.settings.LAB_BENCHES).toThrow("LAB_BENCHES must be an integer from 1 to 9.");

  const err = new Error(`Refused: http://a/?key=${encodeURIComponent(LAB_KEY)}`);
  services.log
    .child({ header: `Bearer ${LAB_KEY}`, form: `${new URLSearchParams({ key: LAB_KEY })}` })
    .error({ err }, LAB_KEY);
  expect(JSON.parse(lines.at(-1))).toMatchObject({
    header: "Bearer [redacted]",
    form: "key=[redacted]",
    msg: "[redacted]",
    err: { message: "Refused: http://a/?key=[redacted]", stack: expect.stringContaining("key=[redacted]") },
  });
});

test("a short secret is taken out of the log too, but not out of a longer word, a number or the level", () => {
  const lines = [];
  const log = createLogger("info", { write: (line) => lines.push(line) }, ['a"b', "404", "info"]);
  log.info({ status: 404, pins: ["x\n404", "pin%3D404"], url: "/?key=a%22b", id: "14045" }, 'Refused a"b.');
  expect(lines[0]).toMatch(/\}\n$/);
  expect(JSON.parse(lines[0])).toEqual({
    level: "info",
    time: expect.any(String),
    status: 404,
    pins: ["x\n[redacted]", "pin%3D[redacted]"],
    url: "/?key=[redacted]",
    id: "14045",
    msg: "Refused [redacted].",
  });
});
