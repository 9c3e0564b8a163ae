/** A furnished flat of three rooms and a million splats, as a raw PLY: the built-in rooms in a row. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { type ArenaManifest, arenaManifest } from '#contracts/arena.ts';

const SPLATS = 1_000_000;
/** The fight is in the last, whose props end the file. */
const ROOMS = ['dojo', 'arcade', 'dorm'];
const HARMONICS = 45;
const FIELDS = [
  ...['x', 'y', 'z', 'nx', 'ny', 'nz', 'f_dc_0', 'f_dc_1', 'f_dc_2'],
  ...Array.from({ length: HARMONICS }, (_, index) => `f_rest_${index}`),
  ...['opacity', 'scale_0', 'scale_1', 'scale_2', 'rot_0', 'rot_1', 'rot_2', 'rot_3'],
];
const UP = new Vector3(0, 1, 0);

export interface Camera {
  position: [number, number, number];
  target: [number, number, number];
}

export function readArena(folder: string): ArenaManifest {
  return arenaManifest.parse(JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')));
}

/** Where the phone was at even times of its walk, facing as it did, but level. */
export function camerasIn({ look }: ArenaManifest, count: number, move = new Matrix4()): Camera[] {
  return Array.from({ length: count }, (_, index) => {
    const pose = look.capturePath[Math.floor(((index + 0.5) * look.capturePath.length) / count)];
    const position = new Vector3(...pose.position);
    const target = new Vector3(...pose.forward).setY(-0.15).add(position);
    return {
      position: position.applyMatrix4(move).toArray(),
      target: target.applyMatrix4(move).toArray(),
    };
  });
}

function readRows(folder: string, scratch: string) {
  const file = join(scratch, 'room.ply');
  execFileSync('node_modules/.bin/splat-transform', ['-q', '-w', join(folder, 'room.spz'), file]);
  const bytes = readFileSync(file);
  const start = bytes.indexOf('end_header\n') + 'end_header\n'.length;
  const names = [...bytes.toString('latin1', 0, start).matchAll(/property float (\w+)/g)].map(
    (it) => it[1],
  );
  return { names, rows: new Float32Array(Uint8Array.from(bytes.subarray(start)).buffer) };
}

/** The box of a room's walls, as a matrix from its corner and along its sides, and its width. */
function boxOf({ look }: ArenaManifest) {
  const { corner, across, down } = look.coverage;
  const turn = new Quaternion().setFromAxisAngle(UP, Math.atan2(-across.z, across.x));
  const middle = new Vector3(corner.x + down.x / 2, 0, corner.z + down.z / 2);
  return {
    frame: new Matrix4().compose(middle, turn, new Vector3(1, 1, 1)),
    width: Math.hypot(across.x, across.z),
  };
}

export function buildFlat(scratch: string) {
  const arenas = ROOMS.map((id) => readArena(join('public/arenas', id)));
  const home = arenas.at(-1);
  const header = ['ply', 'format binary_little_endian 1.0', `element vertex ${SPLATS}`]
    .concat(
      FIELDS.map((name) => `property float ${name}`),
      'end_header\n',
    )
    .join('\n');
  const flat = new Float32Array(SPLATS * FIELDS.length);
  const cameras: Camera[] = [];
  const [centre, turn, turned] = [new Vector3(), new Quaternion(), new Quaternion()];
  const rotation = FIELDS.indexOf('rot_0');
  let written = 0;

  for (const [index, arena] of arenas.entries()) {
    const { frame, width } = boxOf(arena);
    const along = [boxOf(home).width, -width, 0][index];
    const move = boxOf(home)
      .frame.multiply(new Matrix4().makeTranslation(along, 0, 0))
      .multiply(frame.invert());
    turned.setFromRotationMatrix(move);
    cameras.push(...camerasIn(arena, 4, move));

    const { names, rows } = readRows(join('public/arenas', ROOMS[index]), scratch);
    const places = names.map((name) => FIELDS.indexOf(name));
    const count = rows.length / names.length;
    const kept = arena === home ? count : (SPLATS - home.look.splats.count) / 2;
    for (let splat = 0; splat < kept; splat++) {
      const [from, to] = [
        Math.floor((splat * count) / kept) * names.length,
        written++ * FIELDS.length,
      ];
      for (const [field, place] of places.entries()) flat[to + place] = rows[from + field];
      centre.fromArray(flat, to).applyMatrix4(move).toArray(flat, to);
      const [w, x, y, z] = flat.subarray(to + rotation, to + rotation + 4);
      turn.set(x, y, z, w).premultiply(turned);
      flat.set([turn.w, turn.x, turn.y, turn.z], to + rotation);
    }
  }

  const ply = Buffer.concat([Buffer.from(header), Buffer.from(flat.buffer)]);
  const splats = { file: 'flat.ply', count: SPLATS, bytes: ply.length };
  const arena: ArenaManifest = { ...home, look: { ...home.look, splats, coarse: null } };
  return { ply, arena, cameras };
}
