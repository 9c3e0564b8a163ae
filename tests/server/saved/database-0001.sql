INSERT INTO "User" VALUES ('u1', 'admin@example.test', 'Admin',
  'scrypt$15$8$3$sIUfotG58qcAWWLoJ9cgGw==$AtmYgsu25vHzrOLndMyVSRcWHUOEU1Q7j+OxG0oyYcI=', 'admin', 'approved', '2026-12-25');
INSERT INTO "SetupToken" VALUES ('0f');
INSERT INTO "Upload" VALUES ('p1', 'u1', 'Hall', 'high', 3000000000, '2026-12-25');
INSERT INTO "Job" VALUES ('j1', 'j1', 'u1', 'Kitchen', 'draft',
  '{"kind": "make", "source": "uploads/j1"}', 'ready', NULL, '2026-12-25', '2026-12-25');
INSERT INTO "Job" VALUES ('j2', 'j2', NULL, 'Pan', 'draft',
  '{"kind": "make", "source": "jobs/j2/source/file"}', 'refused',
  '{"cause": "parallax", "message": "No parallax.", "advice": "Walk."}', '2026-12-25', '2026-12-25');
INSERT INTO "Job" VALUES ('j3', 'j1', 'u1', 'Kitchen', 'draft',
  '{"kind": "rescale", "revision": 1, "factor": 1.2}', 'cancelled', NULL, '2026-12-25', '2026-12-25');
INSERT INTO "JobStage" VALUES ('j1', 'frames', '2026-12-25', '2026-12-25',
  '{"seconds": 4, "frames": "jobs/j1/frames", "selected": 90}');
INSERT INTO "Arena" VALUES ('j1', 'u1', 'Kitchen', 'public', '2026-12-25');
INSERT INTO "ArenaRevision" VALUES ('j1', 1, 'jobs/j1/publish', 'jobs/j1/level/master.ply',
  'jobs/j1/crop/measuring', 'draft', 'furniture');
