CREATE TYPE "Role" AS ENUM ('member', 'admin');
CREATE TYPE "Approval" AS ENUM ('pending', 'approved', 'rejected');
CREATE TYPE "Quality" AS ENUM ('draft', 'standard', 'high');
CREATE TYPE "JobStatus" AS ENUM ('queued', 'running', 'ready', 'refused', 'failed', 'cancelled');
CREATE TYPE "Visibility" AS ENUM ('private', 'unlisted', 'public');

CREATE TABLE "User" (
    "id" TEXT PRIMARY KEY,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "role" "Role" NOT NULL DEFAULT 'member',
    "approval" "Approval" NOT NULL DEFAULT 'pending',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX "User_email_key" ON "User" ("email");

CREATE TABLE "SetupToken" (
    "hash" TEXT PRIMARY KEY
);

CREATE TABLE "Upload" (
    "id" TEXT PRIMARY KEY,
    "ownerId" TEXT NOT NULL REFERENCES "User" ON DELETE RESTRICT ON UPDATE CASCADE,
    "name" TEXT NOT NULL,
    "quality" "Quality" NOT NULL,
    "bytes" BIGINT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "Job" (
    "id" TEXT PRIMARY KEY,
    "arenaId" TEXT NOT NULL REFERENCES "Job" ON DELETE CASCADE ON UPDATE CASCADE,
    "ownerId" TEXT REFERENCES "User" ON DELETE RESTRICT ON UPDATE CASCADE,
    "name" TEXT NOT NULL,
    "quality" "Quality" NOT NULL,
    "task" JSONB NOT NULL,
    "status" "JobStatus" NOT NULL DEFAULT 'queued',
    "problem" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3)
);
CREATE UNIQUE INDEX "Job_one_unfinished_per_arena" ON "Job" ("arenaId")
    WHERE "status" IN ('queued', 'running');
CREATE INDEX "Job_arenaId_idx" ON "Job" ("arenaId");
CREATE INDEX "Job_ownerId_idx" ON "Job" ("ownerId");
CREATE INDEX "Job_status_idx" ON "Job" ("status");

CREATE TABLE "JobStage" (
    "jobId" TEXT NOT NULL REFERENCES "Job" ON DELETE CASCADE ON UPDATE CASCADE,
    "name" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),
    "result" JSONB,
    PRIMARY KEY ("jobId", "name")
);

CREATE TABLE "Arena" (
    "id" TEXT PRIMARY KEY,
    "ownerId" TEXT REFERENCES "User" ON DELETE RESTRICT ON UPDATE CASCADE,
    "name" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL DEFAULT 'private',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX "Arena_ownerId_idx" ON "Arena" ("ownerId");
CREATE INDEX "Arena_visibility_createdAt_idx" ON "Arena" ("visibility", "createdAt");

CREATE TABLE "ArenaRevision" (
    "arenaId" TEXT NOT NULL REFERENCES "Arena" ON DELETE CASCADE ON UPDATE CASCADE,
    "number" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "masterKey" TEXT NOT NULL,
    "measuringKey" TEXT NOT NULL,
    "quality" "Quality" NOT NULL,
    "scaleSource" TEXT NOT NULL,
    PRIMARY KEY ("arenaId", "number")
);
CREATE UNIQUE INDEX "ArenaRevision_key_key" ON "ArenaRevision" ("key");
