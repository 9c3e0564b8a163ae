/** Other inputs, made from the sample video. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SAMPLE_VIDEO } from './data.ts';

function ffmpeg(...args) {
  execFileSync('ffmpeg', ['-v', 'error', '-i', SAMPLE_VIDEO, ...args]);
}

const ENCODE = ['-pix_fmt', 'yuv420p', '-f', 'mp4'];

export const BAD_VIDEOS = {
  empty: (file) => writeFileSync(file, ''),
  text: (file) => writeFileSync(file, 'Remember to film the room.\n'.repeat(50)),
  truncated: (file) => writeFileSync(file, readFileSync(SAMPLE_VIDEO).subarray(0, 900_000)),
  short: (file) => ffmpeg('-t', '0.8', ...ENCODE, file),
  // One frame, seen through a lens that only turns.
  pan: (file) =>
    ffmpeg(
      '-vf',
      [
        'trim=end_frame=1,loop=89:1,setpts=N/15/TB',
        "sendcmd='0-6 [expr] v360 yaw 0.3'",
        'v360=flat:flat:ih_fov=80:iv_fov=50:h_fov=48:v_fov=28:yaw=-14:w=480:h=270',
      ].join(),
      ...ENCODE,
      file,
    ),
};

/** Thirty photos and a stray file. */
export function writePhotos(folder) {
  mkdirSync(folder);
  ffmpeg('-vf', 'fps=0.9,scale=480:-1', '-q:v', '3', `${folder}/photo %d.jpg`);
  writeFileSync(`${folder}/notes.txt`, 'Not a photo');
}

export function writePhotoArchive(file) {
  writePhotos(`${file}-photos`);
  execFileSync('tar', ['-cf', file, '-C', `${file}-photos`, '.']);
}
