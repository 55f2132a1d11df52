import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../../handlers/artifacts/commands/progress.ts";

test("progress on a terminal is one line that fits, and is cleared", () => {
  const written = [];
  vi.spyOn(process, "stderr", "get").mockReturnValue({
    isTTY: true,
    columns: 50,
    write: (text) => written.push(text),
  });
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs());
  const progress = new Progress();
  progress.show(`Uploading\n${"long ".repeat(20)}`, 2 ** 19, 2 ** 21);
  progress.clear();
  expect(written).toEqual(["\r\x1b[KUploading\\nlong long l…  25% 512.0 KiB of 2.0 MiB", "\r\x1b[K"]);
});
