import type { Demo } from "../../generated/handlers.ts";
import { dayFromToday } from "../workspace/index.ts";

export const demo: Demo = async (call) => {
  await call("object_type_create", {
    key: "equipment",
    name: "Equipment",
    description: "What the studio owns, and when it is next serviced.",
    properties: [
      { key: "name", type: "text", required: true },
      { key: "condition", type: "choice", required: true, choices: ["good", "worn", "broken"] },
      { key: "next_service", type: "date", required: false },
    ],
  });
  for (const properties of [
    { name: "Large-format printer", condition: "good", next_service: dayFromToday(45) },
    { name: "Vinyl cutter", condition: "worn", next_service: dayFromToday(9) },
    { name: "Studio camera", condition: "good" },
  ]) {
    await call("record_create", { objectTypeKey: "equipment", properties });
  }

  await call("object_type_create", {
    key: "supplier",
    name: "Supplier",
    description: "Who the studio buys from, and on what terms.",
    visible_to: ["owner", "admin"],
    properties: [
      { key: "name", type: "text", required: true },
      { key: "email", type: "text", required: false },
      { key: "discount_percent", type: "number", required: false },
    ],
  });
  for (const properties of [
    { name: "Millrace Paper", email: "trade@paper.example.com", discount_percent: 12.5 },
    { name: "Dockside Sign Fitters", email: "jobs@fitters.example.com" },
  ]) {
    await call("record_create", { objectTypeKey: "supplier", properties });
  }
};
