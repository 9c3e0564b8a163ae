export const USAGE = `Splat Fighter: film a room, then fight in it.

  splat-fighter start [--host ADDRESS] [--public-url URL] [--only site|worker|gpu-worker]
      Install what is missing, start everything and print the site's address.
      --only runs one part, on the stores that the environment names.

  splat-fighter arena INPUT [--quality draft|standard|high] [--name NAME] [--out DIR]
                            [--find WORD,WORD] [--accept-props]
      Make an arena from a video of a room, a folder of photos, or a splat file.
      --find names things to look for besides the usual furniture. Props are
      suggestions for the editor, unless --accept-props publishes them all.
      DIR gets the assets, pictures and report.json.
      Exit status: 0 made, 2 input refused, 1 anything else.

  splat-fighter fighter INPUT... [--name NAME] [--out DIR]
      Make a fighter from one to eight photos of a person, their folder, or a GLB.
      DIR gets fighter.glb, pictures and report.json. Exit status as above.

  splat-fighter install [--only site|worker|gpu-worker]
      Install and build, and start nothing.

  splat-fighter backup DIR
  splat-fighter restore DIR
      Save accounts, arenas and fighters in a new folder, also while the site runs;
      or check such a folder and load it into an empty data folder or database.

  splat-fighter admin-link [EMAIL] [--public-url URL]
      Print a link that sets a new password for that account.
      Without EMAIL, a new link that makes the first admin.

  splat-fighter doctor
      Say which tools and stores are in use, and how to get the rest.

  splat-fighter gpu [--hunyuan]
      Install nerfstudio, and train on this machine's NVIDIA card from then on.
      With --hunyuan, install Hunyuan3D for fighters instead. Its licence excludes
      the EU, the UK and South Korea.

Environment:
  PORT                  the site's port (3000, or the next free one)
  SPLAT_FIGHTER_DATA    accounts, uploads and arenas (~/.local/share/splat-fighter)
  SPLAT_FIGHTER_CACHE   the toolchain (~/.cache/splat-fighter)
  DATABASE_URL, TEMPORAL_ADDRESS, S3_BUCKET
                        stores in place of the embedded ones: see docs/deployment.md`;
