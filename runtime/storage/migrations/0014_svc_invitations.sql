ALTER TABLE "svc_invitations" ADD COLUMN "is_reopened" boolean DEFAULT false NOT NULL;
