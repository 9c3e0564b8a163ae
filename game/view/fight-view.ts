/** The picture of an arena on a canvas: loads it, and draws a fight in it or a look around it. */
import { NeutralToneMapping, WebGLRenderer } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { Downloads } from './download.ts';
import { FightScene } from './fight-scene.ts';
import { probeGraphics } from './gpu.ts';
import type { Orbit } from './orbit.ts';
import { Pacer } from './pacer.ts';
import { parseSplats } from './room/room.ts';
import { type BodyChoices, Wardrobe } from './wardrobe.ts';

export type { BodyChoice } from './wardrobe.ts';

export interface FightViewOptions {
  readonly canvas: HTMLCanvasElement;
  readonly arena: ArenaManifest;
  /** The folder of the arena's files, ending in "/". */
  readonly arenaUrl: string;
  /** Without them, the view can only look around until `setBodies`. */
  readonly bodies?: BodyChoices;
  readonly onProgress?: (fraction: number) => void;
  /** The WebGL context is gone, and the view draws no more. Make a new one, on a new canvas. */
  readonly onLost?: () => void;
  readonly signal?: AbortSignal;
}

export interface FightView {
  /** Returns at once. While the GPU is behind, the snapshot is skipped. */
  draw(snapshot: Snapshot): void;
  /** Like `draw`, but shows the room alone. */
  lookAround(orbit: Orbit): void;
  /** The last call wins. If it rejects, the bodies stay as they were. */
  setBodies(bodies: BodyChoices, signal?: AbortSignal): Promise<void>;
  /** Whether heavy blows shake the camera, as they do at first. */
  setShake(isOn: boolean): void;
  /** In CSS pixels. The page's style sets the canvas's size on screen. */
  resize(width: number, height: number, pixelRatio: number): void;
  /** Resolves once the latest frame is drawn at full resolution, with its splats sorted. */
  settled(): Promise<void>;
  dispose(): void;
}

/** Rejects with a message for the player when WebGL2 is missing or a file can't be loaded. */
export async function createFightView(options: FightViewOptions): Promise<FightView> {
  const { canvas, arena, arenaUrl, onProgress = () => {}, onLost, signal } = options;
  const graphics = probeGraphics();

  const downloads = new Downloads(onProgress, signal);
  const wardrobe = new Wardrobe();
  const { file, bytes } = arena.look.splats;
  const [splats, firstBodies] = await Promise.all([
    downloads.load({ name: 'the room', url: arenaUrl + file, bytes }, (content) =>
      parseSplats(content, file),
    ),
    options.bodies && wardrobe.load(options.bodies, downloads),
  ]);
  // The canvas is untouched until here, so an abandoned load can't disturb the one that follows.
  signal?.throwIfAborted();

  const renderer = new WebGLRenderer({
    canvas,
    antialias: graphics === 'hardware',
    powerPreference: 'high-performance',
  });
  renderer.toneMapping = NeutralToneMapping;
  const scene = new FightScene(renderer, arena, splats);
  if (firstBodies) scene.setBodies(firstBodies);
  const pacer = new Pacer(renderer, scene, graphics);

  let wanted: BodyChoices | null = null;
  let disposed = false;
  const lose = (): void => {
    wanted = null;
    pacer.stop();
    onLost?.();
  };
  canvas.addEventListener('webglcontextlost', lose, { once: true });

  return {
    draw: (snapshot) => pacer.draw((aspect) => scene.showFight(snapshot, aspect)),
    lookAround: (orbit) => pacer.draw((aspect) => scene.showRoom(orbit, aspect)),
    async setBodies([first, second], abandoned) {
      const choices: BodyChoices = [first, second];
      wanted = choices;
      const bodies = await wardrobe.load(choices, new Downloads(() => {}, abandoned));
      abandoned?.throwIfAborted();
      if (wanted === choices && !disposed) scene.setBodies(bodies);
    },
    setShake(isOn) {
      scene.shakes = isOn;
    },
    resize: (width, height, pixelRatio) => pacer.resize(width * pixelRatio, height * pixelRatio),
    settled: () => pacer.settled(),
    dispose() {
      if (disposed) return;
      disposed = true;
      canvas.removeEventListener('webglcontextlost', lose);
      pacer.stop();
      scene.dispose();
      renderer.dispose();
    },
  };
}
