import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import type { Deployment } from '#contracts/deployment.ts';
import { readSettings } from '#server/settings.ts';
import { cacheFolder, dataFolder } from '../launcher/folders.js';
import { run } from '../launcher/programs.js';
import { say } from '../launcher/status-line.js';
import { layOut } from '../services/data-folder.ts';
import { givenDeployment } from '../services/environment.ts';
import { findRunning } from '../services/instance.ts';
import { describeDatabase, reachStores } from '../services/reach.ts';
import { locateBlender } from '../toolchain/blender.ts';
import { isHunyuanChecked } from '../toolchain/hunyuan.ts';
import { locateKeypoints } from '../toolchain/keypoints.ts';
import { findCard, gpuOffer, isNerfstudioChecked } from '../toolchain/nerfstudio.ts';
import { locateReconstruction } from '../toolchain/reconstruction.ts';
import { servicesProgram } from '../toolchain/services.ts';
import { locateVision } from '../toolchain/vision.ts';

interface Tool {
  name: string;
  program: string;
  args: string[];
}

function row(mark: string, name: string, text: string): void {
  say(`${mark} ${name.padEnd(12)} ${text}`);
}

/** Runs each tool, since one that is there may still be broken. */
async function examine(tools: Tool[], cure: string): Promise<boolean> {
  let allWork = true;
  for (const { name, program, args } of tools) {
    try {
      row('✓', name, (await run(program, args)).split('\n')[0]?.replace(/ Copyright.*/, '') ?? '');
    } catch (error) {
      row('✗', name, `${(error as Error).message.split('\n').at(-1)} ${cure}`);
      allWork = false;
    }
  }
  return allWork;
}

function reconstructionTools(bin: string): Tool[] {
  const python = join(bin, 'python');
  const library = (name: string, module: string): Tool => ({
    name,
    program: python,
    args: ['-c', `import ${module}; print("${module}", ${module}.__version__)`],
  });
  return [
    { name: 'Python', program: python, args: ['--version'] },
    { name: 'Frames', program: join(bin, 'ffmpeg'), args: ['-version'] },
    library('Poses', 'pycolmap'),
    library('Training', 'numba'),
  ];
}

function visionTool(bin: string): Tool {
  const versions = 'f"PyTorch {torch.__version__}, transformers {transformers.__version__}"';
  const args = ['-c', `import torch, transformers; print(${versions})`];
  return { name: 'Models', program: join(bin, 'python'), args };
}

function blenderTool(folder: string): Tool {
  const version = 'import bpy; print("Blender", bpy.app.version_string)';
  const args = [
    `LD_LIBRARY_PATH=${join(folder, 'lib')}`,
    join(folder, 'bin/python'),
    '-c',
    version,
  ];
  return { name: 'Blender', program: 'env', args };
}

function keypointsTool(bin: string): Tool {
  const version = 'import mediapipe; print("MediaPipe", mediapipe.__version__)';
  return { name: 'Keypoints', program: join(bin, 'python'), args: ['-c', version] };
}

/** Those that the environment names are also tried. */
async function examineStores(given: Deployment, used: Deployment): Promise<boolean> {
  const { DATABASE_URL: database, TEMPORAL_ADDRESS: temporal, S3_BUCKET: bucket } = used;
  row(' ', 'Database', database ? describeDatabase(database) : 'embedded, in the data folder');
  row(
    ' ',
    'Temporal',
    temporal ? `${temporal}, namespace ${used.TEMPORAL_NAMESPACE}` : 'embedded, in the data folder',
  );
  row(
    ' ',
    'Blobs',
    bucket ? `the bucket ${bucket} at ${used.S3_ENDPOINT ?? 'AWS'}` : used.SPLAT_FIGHTER_BLOBS,
  );
  try {
    await reachStores(given);
    return true;
  } catch (error) {
    row('✗', 'Stores', (error as Error).message);
    return false;
  }
}

export async function doctor(): Promise<number> {
  const data = layOut(dataFolder());
  const running = findRunning(data);
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${process.platform} ${process.arch}, ${availableParallelism()} cores`;
  row(' ', 'Machine', `${machine}, ${memory} GiB`);
  row(' ', 'Toolchain', cacheFolder());
  row(' ', 'Data', data.root);
  row(' ', 'Services', running ? `running (${running.siteUrl ?? 'no site'})` : 'not running');
  const { hunyuanOnGpu, hunyuanServer, mail, oauth } = readSettings(data.settings);
  const given = givenDeployment(data);
  let isWell = await examineStores(given, running?.where ?? given);
  row(
    ' ',
    'Mail',
    mail ? `through ${new URL(mail.url).host}` : 'not set: admins hand out reset links',
  );
  row(' ', 'OAuth', Object.keys(oauth).join(', ') || 'not set: passwords only');
  const card = await findCard();
  const trainer =
    card && isNerfstudioChecked() ? `nerfstudio on the ${card.name}` : 'the built-in CPU trainer';
  row(' ', 'Back ends', `poses: COLMAP on the CPU; training: ${trainer}`);
  const offer = await gpuOffer();
  if (offer !== null) row('–', 'GPU', offer);

  const cure = `Delete ${cacheFolder()} and start again to reinstall it.`;
  const services = (['node', 'postgres', 'temporal'] as const).map((name) => ({
    name,
    program: servicesProgram(name),
    args: ['--version'],
  }));
  isWell = (await examine(services, cure)) && isWell;
  const { installed, bin } = locateReconstruction();
  if (installed) isWell = (await examine(reconstructionTools(bin), cure)) && isWell;
  else row('–', 'Python', 'not installed yet, nor ffmpeg and COLMAP: `start` and `arena` get them');
  const vision = locateVision();
  if (vision.installed) isWell = (await examine([visionTool(vision.bin)], cure)) && isWell;
  else row('–', 'Models', 'PyTorch is not installed yet: `start` and `arena` get it');
  const blender = locateBlender();
  if (blender.installed) isWell = (await examine([blenderTool(blender.folder)], cure)) && isWell;
  else row('–', 'Blender', 'not installed yet: `start` and `fighter` get it');
  const keypoints = locateKeypoints();
  if (keypoints.installed) isWell = (await examine([keypointsTool(keypoints.bin)], cure)) && isWell;
  else row('–', 'Keypoints', 'MediaPipe is not installed yet: `start` and `fighter` get it');

  const shapers = [
    hunyuanOnGpu && isHunyuanChecked() && 'Hunyuan3D on the GPU',
    hunyuanServer && 'a Hunyuan3D server',
  ].filter(Boolean);
  row(' ', 'Fighters', `shaped by ${shapers.join(' and ') || 'the built-in CPU fit'}`);
  row('✓', 'Settings', data.settings);
  return isWell ? 0 : 1;
}
