/** Many quads in one draw call. Their numbers are written afresh for each frame, into one array. */
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';

/** A vertex's `position.xy` is its corner, from -1 to 1. */
const CORNERS = [-1, -1, 0, -1, 1, 0, 1, -1, 0, 1, 1, 0];

export class Quads extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  /** Quad after quad, each with its attributes in their order. */
  readonly numbers: Float32Array;
  readonly stride: number;
  readonly #buffer: InstancedInterleavedBuffer;

  /** `attributes` gives the width of each. */
  constructor(
    material: ShaderMaterial,
    most: number,
    attributes: Readonly<Record<string, number>>,
  ) {
    super(new InstancedBufferGeometry(), material);
    this.stride = Object.values(attributes).reduce((sum, width) => sum + width, 0);
    this.numbers = new Float32Array(most * this.stride);
    this.#buffer = new InstancedInterleavedBuffer(this.numbers, this.stride);
    this.#buffer.setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, width] of Object.entries(attributes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, width, offset));
      offset += width;
    }
    this.geometry.setAttribute('position', new BufferAttribute(new Float32Array(CORNERS), 3));
    this.geometry.setIndex([0, 1, 2, 2, 1, 3]);
    this.geometry.instanceCount = 0;
    this.frustumCulled = false;
  }

  /** The first `count` are drawn. */
  show(count: number): void {
    this.geometry.instanceCount = count;
    if (count === 0) return;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, count * this.stride);
    this.#buffer.needsUpdate = true;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
