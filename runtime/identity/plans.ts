/** Each plan's features are listed in full, since no plan includes another's. */
export const PLANS = {
  starter: { hasApiKeys: false },
  pro: { hasApiKeys: true },
  max: { hasApiKeys: true },
  ultra: { hasApiKeys: true },
  team: { hasApiKeys: true },
  enterprise: { hasApiKeys: true },
} as const;

export type Plan = keyof typeof PLANS;
export type Seat = "standard" | "team_plus";
