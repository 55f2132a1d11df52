ALTER TABLE "svc_cards" ADD COLUMN "modules" text[] NOT NULL;
