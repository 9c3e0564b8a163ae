/** Glyphs, drawn once each by the browser into one texture: in the site's face, or in any that has them. */
import { CanvasTexture } from 'three';
import { directionOf } from './clusters.ts';

const [WIDTH, HEIGHT] = [1024, 512];
/** Pixels: a line's em, the height of its cell, its baseline in that, and the room beside a glyph. */
const [EM, ROW, BASELINE, PADDING] = [44, 72, 51, 12];
const FONT = `italic 800 ${EM}px "Barlow Condensed", "Arial Narrow", sans-serif`;
const OUTLINE = 6;

/** In ems. The tracking keeps a glyph's outline off the one before it. */
export const CELL = { height: ROW / EM, padding: PADDING / EM, tracking: 0.04 };

export interface Glyph {
  /** In ems: how far the next one stands from it. */
  readonly advance: number;
  /** Its cell in the texture. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export class Atlas {
  readonly texture: CanvasTexture;
  /** Goes up when the atlas starts afresh. Glyphs from before then are void. */
  edition = 0;
  readonly #context: CanvasRenderingContext2D;
  readonly #glyphs = new Map<string, Glyph>();
  readonly #lifetime = new AbortController();
  #next = { x: 0, y: 0 };

  constructor() {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: WIDTH,
      height: HEIGHT,
    });
    // Kept off the GPU, where drawing a letter would wait for the frames before it.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('This browser cannot draw text.');
    const style = { font: FONT, textAlign: 'left', lineJoin: 'round', lineWidth: OUTLINE };
    this.#context = Object.assign(context, style, { fillStyle: '#fff', strokeStyle: '#0b0b10' });
    this.texture = new CanvasTexture(canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
    // Drawing a letter is what starts to load the part of the face that has it.
    document.fonts.addEventListener('loadingdone', () => this.#clear(), this.#lifetime);
  }

  glyphOf(cluster: string): Glyph {
    return this.#glyphs.get(cluster) ?? this.#draw(cluster);
  }

  dispose(): void {
    this.#lifetime.abort();
    this.texture.dispose();
  }

  #draw(cluster: string): Glyph {
    const context = this.#context;
    context.direction = directionOf(cluster);
    const advance = Math.min(context.measureText(cluster).width, WIDTH - 2 * PADDING);
    const width = advance + 2 * PADDING;
    if (this.#next.x + width > WIDTH) this.#next = { x: 0, y: this.#next.y + ROW };
    if (this.#next.y + ROW > HEIGHT) this.#clear();
    const { x, y } = this.#next;
    context.strokeText(cluster, x + PADDING, y + BASELINE, advance);
    context.fillText(cluster, x + PADDING, y + BASELINE, advance);
    this.#next = { x: Math.ceil(x + width), y };
    this.texture.needsUpdate = true;

    const [left, right] = [x / WIDTH, (x + width) / WIDTH];
    const glyph = {
      advance: advance / EM,
      left,
      right,
      top: y / HEIGHT,
      bottom: (y + ROW) / HEIGHT,
    };
    this.#glyphs.set(cluster, glyph);
    return glyph;
  }

  #clear(): void {
    this.#context.clearRect(0, 0, WIDTH, HEIGHT);
    this.#glyphs.clear();
    this.#next = { x: 0, y: 0 };
    this.edition++;
  }
}
