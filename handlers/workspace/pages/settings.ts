import { button, html, panel, select, time } from "svc/console";
import type { ConsolePage } from "../../../generated/handlers.ts";

/** `Intl` lists these cities under names that they no longer have. */
const RENAMED: Record<string, string> = {
  Asmera: "Asmara",
  Calcutta: "Kolkata",
  Faeroe: "Faroe",
  Godthab: "Nuuk",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho Chi Minh City",
};

/** The city comes first, so that typing its name in the menu finds it. */
function placeOf(zone: string): string {
  const [city = "", ...regions] = zone.replaceAll("_", " ").split("/").reverse();
  return `${RENAMED[city] ?? city}${regions.length > 0 ? ` (${regions.join(", ")})` : ""}`;
}

export const settingsPage: ConsolePage = {
  path: "/settings",
  nav: { label: "General", group: "Settings", order: 5, tool: "workspace_settings_set" },
  async show(page) {
    const { timeZone } = page.workspace;
    const choices = [...new Set(["UTC", timeZone, ...Intl.supportedValuesOf("timeZone")])]
      .map((value) => ({ value, label: placeOf(value) }))
      .sort((a, b) => a.label.localeCompare(b.label, "en"));
    const field = select({
      name: "time_zone",
      label: "Time zone",
      hint: "Choose a city whose clocks match yours. Nothing that is stored changes, only how times are shown and typed.",
      choices,
      value: page.refused?.form.text("time_zone") ?? timeZone,
    });
    const save = html`<div class="row">${button("Save", { style: "primary" })}</div>`;
    return {
      title: "Settings",
      lead: "These hold for everyone in the workspace.",
      body: panel("Date and time", [
        html`<p>It is now <strong>${time(new Date().toISOString())}</strong> in ${placeOf(timeZone)}.</p>`,
        page.mayCall("workspace_settings_set")
          ? page.form("save", [field, save], { className: "stack" })
          : html`<p class="muted">An owner or an admin can change the time zone.</p>`,
      ]),
    };
  },
  actions: {
    async save(page, form) {
      const { time_zone } = await page.call("workspace_settings_set", { time_zone: form.text("time_zone") });
      return { redirect: page.url("/settings"), notice: `Times now follow ${placeOf(time_zone)}.` };
    },
  },
};
