import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSecrets } from "../../../runtime/identity/secret-key.ts";
import { Secrets } from "../../../runtime/identity/secrets.ts";
import { emptyDatabaseSettings, openDatabase } from "../../support/database.ts";
import { scratchFolder } from "../../support/folders.ts";

test("the key is made once, privately, and a database accepts no other", async () => {
  const { DATABASE_URL: databaseUrl, SVC_DATA_DIR: dataDir } = await emptyDatabaseSettings();
  const database = await openDatabase({ databaseUrl, dataDir }, []);
  const [first, second] = await Promise.all([1, 2].map(() => openSecrets(database, { dataDir })));
  const file = join(dataDir, "secret.key");
  const elsewhere = scratchFolder();
  const fromSetting = await openSecrets(database, {
    dataDir: elsewhere,
    secretKey: readFileSync(file, "utf8").trim(),
  });

  const sealed = first.encrypt("test", "Nº 1");
  expect([
    second.decrypt("test", sealed),
    fromSetting.decrypt("test", sealed),
    statSync(file).mode & 0o777,
  ]).toEqual(["Nº 1", "Nº 1", 0o600]);
  await expect(openSecrets(database, { dataDir, secretKey: "x".repeat(32) })).rejects.toThrow(
    "SVC_SECRET_KEY does not match this database",
  );
  await expect(openSecrets(database, { dataDir: elsewhere })).rejects.toThrow("Set SVC_SECRET_KEY");
  expect(existsSync(join(elsewhere, "secret.key"))).toBe(false);
  await database.close();
});

test("an encrypted value opens only unchanged, for its own purpose and owner", () => {
  const secrets = new Secrets("k".repeat(32));
  const sealed = secrets.encrypt("a", "text", "row 1");
  expect([secrets.decrypt("a", sealed, "row 1"), sealed === secrets.encrypt("a", "text", "row 1")]).toEqual([
    "text",
    false,
  ]);
  const tampered = `${sealed.slice(0, 10)}${sealed[10] === "A" ? "B" : "A"}${sealed.slice(11)}`;
  for (const attempt of [
    ["b", sealed, "row 1"],
    ["a", sealed, "row 2"],
    ["a", tampered, "row 1"],
  ]) {
    expect(() => secrets.decrypt(...attempt)).toThrow();
  }
});
