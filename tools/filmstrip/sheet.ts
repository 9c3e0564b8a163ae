/** Lays frames out in rows, each over a label that says what its snapshot holds. */
import sharp, { type OverlayOptions } from 'sharp';
import type { FighterSnapshot, Snapshot } from '#game/sim/snapshot.ts';
import { HUD_SHARE } from '#game/view/camera/framing.ts';

const LABEL_HEIGHT = 32;
const GAP = 4;

export interface Frame {
  readonly snapshot: Snapshot;
  readonly png: Buffer;
}

export interface Layout {
  /** Of one frame, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly columns: number;
}

const describe = ({ pose, phase, health, rage }: FighterSnapshot): string =>
  `${pose.replace(/^(?!throw)\w+\./, '')} ${phase} ♥${health}${rage ? '!' : ''}`;

/** The notch on the left is where the HUD ends. */
function overlay({ tick, phase, slowMotion, impacts, fighters }: Snapshot, layout: Layout): Buffer {
  const { width, height } = layout;
  const recent = impacts.filter((impact) => tick - impact.tick < 20);
  const notes = recent.map((it) => `${it.kind} ${it.damage} (+${tick - it.tick})`);
  const lines = [
    [tick, phase, ...(slowMotion ? ['slow'] : []), ...notes].join(' · '),
    fighters.map(describe).join('  |  '),
  ];
  const text = lines.map((line, row) => `<text x="3" y="${height + 13 + 15 * row}">${line}</text>`);
  return Buffer.from(
    `<svg width="${width}" height="${height + LABEL_HEIGHT}" font-family="sans-serif" font-size="12" fill="white">
      <rect y="${HUD_SHARE * height}" width="12" height="1" fill="cyan"/>${text.join('')}</svg>`,
  );
}

export async function writeSheet(file: string, frames: Frame[], layout: Layout): Promise<void> {
  const [across, down] = [layout.width + GAP, layout.height + LABEL_HEIGHT + GAP];
  const cells = frames.flatMap(({ snapshot, png }, index): OverlayOptions[] => {
    const [column, row] = [index % layout.columns, Math.floor(index / layout.columns)];
    const place = { left: column * across, top: row * down };
    return [png, overlay(snapshot, layout)].map((input) => ({ input, ...place }));
  });
  const width = across * Math.min(layout.columns, frames.length);
  const height = down * Math.ceil(frames.length / layout.columns);
  await sharp({ create: { width, height, channels: 3, background: '#111' } })
    .composite(cells)
    .toFile(file);
}
