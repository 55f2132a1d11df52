ALTER TABLE "svc_workspaces" ADD COLUMN "time_zone" text DEFAULT 'UTC' NOT NULL;
