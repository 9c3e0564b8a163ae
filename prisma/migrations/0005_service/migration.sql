ALTER TYPE "Approval" ADD VALUE 'suspended';
CREATE TYPE "TokenPurpose" AS ENUM ('reset', 'invitation', 'upload');
CREATE TYPE "Lane" AS ENUM ('cpu', 'gpu');
CREATE TYPE "ThingKind" AS ENUM ('arena', 'fighter');

ALTER TABLE "User"
    ALTER COLUMN "passwordHash" DROP NOT NULL,
    ADD COLUMN "approvalNote" TEXT,
    ADD COLUMN "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "wantsMail" BOOLEAN NOT NULL DEFAULT true,
    ADD COLUMN "quotaBytes" BIGINT,
    ADD COLUMN "quotaJobs" INTEGER,
    ADD COLUMN "quotaUploads" INTEGER,
    ADD COLUMN "deletedAt" TIMESTAMPTZ(3);
CREATE INDEX "User_approval_idx" ON "User" ("approval");

CREATE TABLE "Identity" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL REFERENCES "User" ON DELETE CASCADE ON UPDATE CASCADE,
    PRIMARY KEY ("provider", "subject")
);
CREATE INDEX "Identity_userId_idx" ON "Identity" ("userId");

CREATE TABLE "Token" (
    "hash" TEXT PRIMARY KEY,
    "purpose" "TokenPurpose" NOT NULL,
    "userId" TEXT NOT NULL REFERENCES "User" ON DELETE CASCADE ON UPDATE CASCADE,
    "label" TEXT NOT NULL DEFAULT '',
    "usesLeft" INTEGER NOT NULL DEFAULT 1,
    "uploadId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL
);
CREATE INDEX "Token_userId_idx" ON "Token" ("userId");

ALTER TABLE "Upload"
    ADD COLUMN "touchedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now(),
    ADD COLUMN "lockedBy" TEXT,
    ADD COLUMN "isWanted" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Job"
    ADD COLUMN "bytes" BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN "sentBytes" BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN "lane" "Lane",
    ADD COLUMN "isFinishing" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "waitingSince" TIMESTAMPTZ(3),
    ADD COLUMN "turnAt" TIMESTAMPTZ(3),
    ADD COLUMN "isCancelling" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "isDoomed" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "hasSources" BOOLEAN NOT NULL DEFAULT true,
    ADD COLUMN "hasNews" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "isMailed" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Job_createdAt_idx" ON "Job" ("createdAt");

ALTER TABLE "Arena"
    ADD COLUMN "searchName" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "plays" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "takenDown" TEXT;
UPDATE "Arena" SET "searchName" = lower("name");
ALTER TABLE "Arena" ALTER COLUMN "searchName" DROP DEFAULT;
-- One for each order of the gallery.
DROP INDEX "Arena_visibility_createdAt_idx";
CREATE INDEX "Arena_visibility_createdAt_id_idx" ON "Arena" ("visibility", "createdAt", "id");
CREATE INDEX "Arena_visibility_plays_id_idx" ON "Arena" ("visibility", "plays", "id");
CREATE INDEX "Arena_visibility_searchName_id_idx" ON "Arena" ("visibility", "searchName", "id");

ALTER TABLE "Fighter" ADD COLUMN "takenDown" TEXT;

CREATE TABLE "Report" (
    "id" TEXT PRIMARY KEY,
    "kind" "ThingKind" NOT NULL,
    "thingId" TEXT NOT NULL REFERENCES "Job" ON DELETE CASCADE ON UPDATE CASCADE,
    "reason" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);
CREATE INDEX "Report_thingId_idx" ON "Report" ("thingId");

CREATE TABLE "AdminAction" (
    "id" SERIAL PRIMARY KEY,
    "adminId" TEXT REFERENCES "User" ON DELETE SET NULL ON UPDATE CASCADE,
    "action" TEXT NOT NULL,
    "userId" TEXT REFERENCES "User" ON DELETE SET NULL ON UPDATE CASCADE,
    "path" TEXT,
    "detail" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);
