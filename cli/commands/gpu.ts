import { parseArgs } from 'node:util';
import { interruptible } from '../interruptible.ts';
import { say } from '../launcher/status-line.js';
import { checkHunyuan, HUNYUAN_LICENCE, installHunyuan } from '../toolchain/hunyuan.ts';
import { checkNerfstudio, installNerfstudio, requireCard } from '../toolchain/nerfstudio.ts';
import { installReconstruction } from '../toolchain/reconstruction.ts';
import { installGpuVision } from '../toolchain/vision.ts';

export async function gpu(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values } = parseArgs({ args: words, options: { hunyuan: { type: 'boolean' } } });
  const card = await requireCard();
  const tools = await interruptible(interrupted, installReconstruction());
  if (values.hunyuan) {
    say(HUNYUAN_LICENCE);
    await interruptible(interrupted, installHunyuan());
    await interruptible(interrupted, checkHunyuan(tools));
    say(`From the next start, Hunyuan3D shapes fighters on the ${card.name}.`);
    return 0;
  }
  await interruptible(interrupted, installNerfstudio());
  await interruptible(interrupted, checkNerfstudio(tools));
  await interruptible(interrupted, installGpuVision());
  say(`From the next start, arenas are trained, and props found, on the ${card.name}.`);
  return 0;
}
