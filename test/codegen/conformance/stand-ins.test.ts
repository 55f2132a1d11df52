import { expect, test } from "vitest";
import { explained } from "../../../codegen/conformance/sqlstates.ts";
import { standInsFor } from "../../../codegen/conformance/stand-ins.ts";

test("a setting that can only be a real address gets no made-up value", () => {
  const choices = ["https://live.invalid", "https://sandbox.invalid"];
  const validate = (value) => choices.includes(value);
  const settings = [{ name: "BANK", type: "string", enum: choices, required: true, validate }];
  expect(() => standInsFor({ settings }, {}, "http://127.0.0.1:1")).toThrow("Give it one in .env.test.");
  expect(standInsFor({ settings }, { BANK: choices[1] }, "http://127.0.0.1:1")).toEqual({});
});

test("a database's error is put in words", () => {
  expect(explained("DatabaseError: SQLSTATE 22003\n  at a")).toMatch(
    /22003. A number is out of .*\n {2}at a$/,
  );
  expect(explained("DatabaseError: SQLSTATE XX000")).toBe("DatabaseError: SQLSTATE XX000");
});
