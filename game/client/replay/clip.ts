/** Draws a stretch of a replay frame by frame, however long each takes, and encodes it as a video. */
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';
import { TICKS_PER_SECOND } from '#game/sim/state.ts';
import type { FightView } from '#game/view/fight-view.ts';

const WIDEST = 1280;

export interface Shooting {
  readonly view: FightView;
  readonly name: string;
  /** Ticks. */
  readonly from: number;
  readonly to: number;
  readonly ticksApart: number;
  readonly size: { readonly width: number; readonly height: number };
  draw(tick: number): void;
  report(fraction: number): void;
}

/** Rejects with a message for the player. */
export async function shootClip(shooting: Shooting, signal: AbortSignal): Promise<File> {
  const { view, from, to, ticksApart, size } = shooting;
  // Encoders take only even sizes.
  const even = (pixels: number): number =>
    2 * Math.max(Math.round((pixels * Math.min(WIDEST / size.width, 1)) / 2), 1);
  const [width, height] = [even(size.width), even(size.height)];
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height });
  const frame = new OffscreenCanvas(width, height);
  const context = frame.getContext('2d');
  if (!codec || !context) {
    throw new Error(
      'This browser cannot encode video here. That needs a recent one, and a site on HTTPS or localhost.',
    );
  }

  const format =
    codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(frame, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: TICKS_PER_SECOND / ticksApart });
  await output.start();
  try {
    for (let tick = from; tick <= to; tick += ticksApart) {
      signal.throwIfAborted();
      const settled = view.settled((canvas) => context.drawImage(canvas, 0, 0, width, height));
      shooting.draw(tick);
      await settled;
      await source.add((tick - from) / TICKS_PER_SECOND, ticksApart / TICKS_PER_SECOND);
      shooting.report((tick - from + 1) / (to - from + 1));
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new File([output.target.buffer ?? ''], shooting.name + format.fileExtension, {
    type: format.mimeType,
  });
}
