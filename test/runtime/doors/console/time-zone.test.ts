import fc from "fast-check";
import { expect, test } from "vitest";
import { instantOf, localTime, startOfDay, timeInWords, today } from "../../../../runtime/text/time-zone.ts";
import { consoleOf } from "../../../support/console.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer();

test.each([
  ["2027-01-02T14:05", "Europe/Berlin", "2027-01-02T13:05:00.000Z"],
  ["2027-03-28T01:59", "Europe/Berlin", "2027-03-28T00:59:00.000Z"],
  ["2027-03-28T03:00", "Europe/Berlin", "2027-03-28T01:00:00.000Z"],
  ["2027-10-31T02:30", "Europe/Berlin", "2027-10-31T00:30:00.000Z"],
  ["2027-11-07T02:00", "America/New_York", "2027-11-07T07:00:00.000Z"],
  ["2027-01-01T00:00:07.250", "Asia/Kathmandu", "2026-12-31T18:15:07.250Z"],
  ["1900-01-01T00:00", "Africa/Monrovia", "1900-01-01T00:43:08.000Z"],
])("%s in %s is %s", (local, zone, instant) => {
  expect([instantOf(local, zone), localTime(instant, zone)]).toEqual([instant, local]);
});

test("any instant reads back as itself, or as the first of two that the clocks show alike", () => {
  const instants = fc.date({ min: new Date("1990"), max: new Date("2040"), noInvalidDate: true });
  fc.assert(
    fc.property(instants, fc.constantFrom(...Intl.supportedValuesOf("timeZone")), (date, zone) => {
      const local = localTime(date.toISOString(), zone);
      expect(localTime(instantOf(local, zone), zone)).toBe(local);
      expect(Date.parse(instantOf(local, zone))).toBeLessThanOrEqual(date.getTime());
    }),
  );
});

test("a time that does not exist is refused, and a day without a midnight still starts", () => {
  expect(() => instantOf("2027-03-28T02:30", "Europe/Berlin")).toThrow("There is no 02:30 on 28 Mar 2027");
  for (const text of ["", "2027-02-30T10:00", "2027-01-02", "2027-01-02T24:00"])
    expect(() => instantOf(text, "UTC")).toThrow("Give a day and a time");
  expect(startOfDay("2027-03-13", "America/Havana", 1)).toBe("2027-03-14T05:00:00.000Z");
  expect(timeInWords("2027-09-30T23:30:00Z", "Asia/Tokyo")).toBe("1 Oct 2027, 08:30");
});

test("the console shows and takes times in the zone that an owner chose, and the API stays in UTC", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const choose = (time_zone, who = browser) => who.act("/settings", "save", { time_zone });
  const member = await consoleOf(server, workspace, (await workspace.member({ role: "member" })).email);
  expect((await choose("Europe/Berlin", member)).status).toBe(403);
  expect((await choose("Europe/Atlantis")).text).toContain("There is no such time zone.");
  expect((await choose("Europe/Berlin")).text).toContain("Times now follow Berlin (Europe).");

  const create = (starts_at) =>
    browser.act("/tools/calendar_event_create", "call", { title: "Visit", starts_at });
  expect((await create("2027-03-28T02:30")).text).toContain("because the clocks go forward");
  expect((await create("2027-07-01T00:30")).text).toContain("1 Jul 2027, 00:30");
  expect(await workspace.all("calendar_event_list")).toMatchObject([
    { starts_at: "2027-06-30T22:30:00.000Z" },
  ]);
  expect((await member.open("/activity")).text).toContain("Starts at 1 Jul 2027, 00:30");

  const control = async (starts_at) =>
    /name="starts_at"[^>]* type="([\w-]+)" value="([^"]*)"/
      .exec((await browser.open(`/tools/calendar_event_create?starts_at=${starts_at}`)).html)
      .slice(1);
  expect(await control("2027-10-31T00:30:00Z")).toEqual(["datetime-local", "2027-10-31T02:30"]);
  expect(await control("2027-10-31T01:30:00Z")).toEqual(["text", "2027-10-31T01:30:00Z"]);

  // These two zones are 25 hours apart, so they never share a day.
  const [east, west] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];
  const activityOn = async (day) => (await browser.open(`/activity?from=${day}&to=${day}`)).text;
  for (const [here, there] of [
    [east, west],
    [west, east],
  ]) {
    await choose(here);
    expect(await activityOn(today(here))).toContain("added 1 calendar event");
    expect(await activityOn(today(there))).toContain("No change matches.");
  }
});
