/** Paints the peepholes into the picture of the shadows, since a splat's pixel can afford only one look-up. */
import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { CUTAWAY_GLSL, type Cutaway } from './cutaway.ts';

const VERTEX = /* glsl */ `
varying vec2 vNdc;
void main() {
  vNdc = position.xy;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
`;

/** Green and blue are what is left of a splat before each fighter's peephole. */
const FRAGMENT = /* glsl */ `
${CUTAWAY_GLSL}
varying vec2 vNdc;
void main() {
  gl_FragColor = vec4(1.0, outsidePeepholes(vNdc, vec2(1.0, 0.0)), outsidePeepholes(vNdc, vec2(0.0, 1.0)), 1.0);
}
`;

export class Peepholes extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor({ uniforms }: Cutaway) {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
    });
    super(new PlaneGeometry(2, 2), material);
    this.frustumCulled = false;
    this.renderOrder = -1;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
