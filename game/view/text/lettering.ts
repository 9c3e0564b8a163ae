/** Draws all the text of a scene in one call, after everything else. */
import {
  DoubleSide,
  type Object3D,
  type PerspectiveCamera,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { Quads } from '../quads.ts';
import { Atlas, CELL, type Glyph } from './atlas.ts';
import { clustersOf } from './clusters.ts';
import { Text } from './text.ts';

const MOST_GLYPHS = 512;
/** Ems from one line to the next. */
const LEADING = 1.15;
/** A screen that is narrower than this keeps its text in proportion to its width. */
const USUAL_ASPECT = 16 / 9;
/** Metres. Text that is nearer to the camera would fill the picture. */
const NEAREST = 0.5;

const VERTEX = /* glsl */ `
attribute vec4 box;
attribute vec4 cell;
attribute vec4 ink;
attribute float depth;
varying vec2 vUv;
flat varying vec4 vInk;
void main() {
  vec2 corner = 0.5 + 0.5 * position.xy;
  vUv = mix(cell.xy, cell.zw, corner);
  vInk = ink;
  gl_Position = vec4(mix(box.xy, box.zw, corner), depth, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
uniform sampler2D atlas;
varying vec2 vUv;
flat varying vec4 vInk;
void main() {
  gl_FragColor = texture2D(atlas, vUv, -0.5) * vec4(sRGBTransferOETF(vInk).rgb, 1.0) * vInk.a;
}
`;

interface Layout {
  readonly words: string;
  readonly edition: number;
  readonly lines: readonly { readonly glyphs: readonly Glyph[]; readonly width: number }[];
}

const [place, scale] = [new Vector3(), new Vector3()];

export class Lettering extends Quads {
  /** The page shows the canvas in a mirror, so the text is drawn back to front. */
  isMirrored = false;
  readonly #atlas: Atlas;
  readonly #camera: PerspectiveCamera;
  readonly #layouts = new WeakMap<Text, Layout>();
  #count = 0;

  constructor(camera: PerspectiveCamera) {
    const atlas = new Atlas();
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { atlas: { value: atlas.texture } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    super(material, MOST_GLYPHS, { box: 4, cell: 4, ink: 4, depth: 1 });
    this.#atlas = atlas;
    this.#camera = camera;
    this.renderOrder = 3;
  }

  /** Draws glyphs into the atlas now, which a frame would otherwise have to. */
  prepare(words: string): void {
    for (const cluster of clustersOf(words)) this.#atlas.glyphOf(cluster);
  }

  upload(renderer: WebGLRenderer): void {
    renderer.initTexture(this.#atlas.texture);
  }

  gather(scene: Object3D): void {
    // A new glyph may start the atlas afresh, under those that were placed before it.
    for (let tries = 0, edition = -1; edition !== this.#atlas.edition && tries < 2; tries++) {
      edition = this.#atlas.edition;
      this.#count = 0;
      scene.traverseVisible(this.#visit);
    }
    this.show(this.#count);
  }

  override dispose(): void {
    super.dispose();
    this.#atlas.dispose();
  }

  readonly #visit = (text: Object3D): void => {
    if (!(text instanceof Text) || text.words === '' || text.opacity <= 0) return;
    const camera = this.#camera;
    const flip = this.isMirrored ? -1 : 1;
    if (text.anchor) {
      const em = 2 * text.size * Math.min(camera.aspect / USUAL_ASPECT, 1);
      const x = 2 * text.anchor[0] - 1 + (text.position.x * em) / camera.aspect;
      this.#write(text, flip * x, 1 - 2 * text.anchor[1] + text.position.y * em, em, flip);
      return;
    }
    const depth = -text.getWorldPosition(place).applyMatrix4(camera.matrixWorldInverse).z;
    const metres = scale.setFromMatrixScale(text.matrixWorld).y;
    if (depth < NEAREST * metres) return;
    const { x, y } = place.applyMatrix4(camera.projectionMatrix);
    this.#write(
      text,
      x,
      y,
      (text.size * metres * camera.projectionMatrix.elements[5]) / depth,
      flip,
    );
  };

  /** All in the screen's own units, which run from -1 to 1. `em` is upright. */
  #write(text: Text, x: number, y: number, em: number, flip: number): void {
    const { numbers, stride } = this;
    const { lines } = this.#layoutOf(text);
    const emAcross = (flip * em) / this.#camera.aspect;
    let middle = y + em * LEADING * (text.alignment[1] * lines.length - 0.5);
    for (const { glyphs, width } of lines) {
      let pen = x - text.alignment[0] * width * emAcross;
      for (const { advance, left, top, right, bottom } of glyphs) {
        if (this.#count === MOST_GLYPHS) return;
        const at = stride * this.#count++;
        numbers[at] = pen - CELL.padding * emAcross;
        numbers[at + 1] = middle + (em * CELL.height) / 2;
        numbers[at + 2] = pen + (advance + CELL.padding) * emAcross;
        numbers[at + 3] = middle - (em * CELL.height) / 2;
        numbers[at + 4] = left;
        numbers[at + 5] = top;
        numbers[at + 6] = right;
        numbers[at + 7] = bottom;
        text.colour.toArray(numbers, at + 8);
        numbers[at + 11] = text.opacity;
        numbers[at + 12] = text.anchor || text.isOnTop ? -1 : place.z;
        pen += (advance + CELL.tracking) * emAcross;
      }
      middle -= em * LEADING;
    }
  }

  #layoutOf(text: Text): Layout {
    const [{ words }, { edition }] = [text, this.#atlas];
    const kept = this.#layouts.get(text);
    if (kept?.words === words && kept.edition === edition) return kept;
    const lines = words.split('\n').map((line) => {
      const glyphs = clustersOf(line).map((cluster) => this.#atlas.glyphOf(cluster));
      return {
        glyphs,
        width: glyphs.reduce((sum, { advance }) => sum + advance + CELL.tracking, 0),
      };
    });
    const layout = { words, edition, lines };
    this.#layouts.set(text, layout);
    return layout;
  }
}
