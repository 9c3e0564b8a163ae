/**
 * Boxes that never move, sorted by their centres. Each node is just large enough for all beneath it.
 * The nodes lie in one array, each before its children, so that a query reads straight through it.
 */
import { Box3, Vector3 } from 'three';

const LEAF_ITEMS = 8;

interface Item {
  readonly index: number;
  readonly box: Box3;
}

export interface OctreeNode {
  readonly box: Box3;
  readonly depth: number;
  /** The index of its box, or -1 if it has children. */
  readonly item: number;
  /** The place of the next node that is not beneath it. */
  next: number;
}

function octantsOf(items: readonly Item[]): Item[][] {
  const centreOf = (item: Item): Vector3 => item.box.getCenter(new Vector3());
  const middle = new Box3().setFromPoints(items.map(centreOf)).getCenter(new Vector3());
  const octants = Map.groupBy(items, (item) => {
    const { x, y, z } = centreOf(item);
    return Number(x > middle.x) + 2 * Number(y > middle.y) + 4 * Number(z > middle.z);
  });
  const splits = items.length > LEAF_ITEMS && octants.size > 1;
  return splits ? [...octants.values()] : items.map((item) => [item]);
}

export class Octree {
  readonly nodes: OctreeNode[] = [];
  /** Six numbers a node, least corner first; and its `item` and `next`. */
  readonly #corners: Float64Array;
  readonly #links: Int32Array;

  constructor(boxes: readonly Box3[]) {
    if (boxes.length > 0)
      this.#grow(
        boxes.map((box, index) => ({ index, box })),
        0,
      );
    this.#corners = Float64Array.from(this.nodes.flatMap(({ box }) => [...box.min, ...box.max]));
    this.#links = Int32Array.from(this.nodes.flatMap(({ item, next }) => [item, next]));
  }

  /** Writes 1 into `marks` for each box that meets `region`, and comes within `reach` of `eye`. */
  query(region: Box3, { x, y, z }: Vector3, reach: number, marks: Uint8Array): void {
    const corners = this.#corners;
    const links = this.#links;
    const { x: left, y: bottom, z: back } = region.min;
    const { x: right, y: top, z: front } = region.max;
    for (let node = 0; node < this.nodes.length; ) {
      const at = 6 * node;
      const minX = corners[at] ?? 0;
      const minY = corners[at + 1] ?? 0;
      const minZ = corners[at + 2] ?? 0;
      const maxX = corners[at + 3] ?? 0;
      const maxY = corners[at + 4] ?? 0;
      const maxZ = corners[at + 5] ?? 0;
      const isApart =
        minX > right || minY > top || minZ > front || maxX < left || maxY < bottom || maxZ < back;
      const gapX = Math.max(minX - x, 0, x - maxX);
      const gapY = Math.max(minY - y, 0, y - maxY);
      const gapZ = Math.max(minZ - z, 0, z - maxZ);
      if (isApart || gapX * gapX + gapY * gapY + gapZ * gapZ > reach * reach) {
        node = links[2 * node + 1] ?? 0;
        continue;
      }
      const item = links[2 * node++] ?? -1;
      if (item >= 0) marks[item] = 1;
    }
  }

  #grow(items: readonly Item[], depth: number): void {
    const box = items.reduce((all, item) => all.union(item.box), new Box3());
    const node = { box, depth, item: items.length === 1 ? (items[0]?.index ?? -1) : -1, next: 0 };
    this.nodes.push(node);
    if (node.item < 0) for (const octant of octantsOf(items)) this.#grow(octant, depth + 1);
    node.next = this.nodes.length;
  }
}
