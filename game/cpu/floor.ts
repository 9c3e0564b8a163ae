/** The floor that a runner can get to, as a grid, and the way across it. Lengths are millimetres. */
import { distanceBetween, type Point } from '#game/sim/geometry.ts';
import { type Stage, touchedPoint } from '#game/sim/stage.ts';

const CELLS_ACROSS = 80;
/** A step of the widest cannot leap the band along an edge in which no body fits. */
const CELL = { least: 80, most: 340 } as const;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, z })));

export class Floor {
  /** Wherever a body fits and can walk to from the first spawn, nearest first. */
  readonly places: Point[] = [];
  readonly #origin: Readonly<Point>;
  readonly #size: number;
  readonly #indices = new Map<number, number>();
  readonly #neighbours: number[][];

  constructor(stage: Stage) {
    const span = Math.max(
      ...stage.edges.map(({ x, z }) => Math.max(x - stage.minX, z - stage.minZ)),
    );
    this.#origin = stage.spawns[0];
    this.#size = Math.min(Math.max(Math.ceil(span / CELLS_ACROSS), CELL.least), CELL.most);
    this.#add({ ...this.#origin });
    // The list grows while it is walked.
    for (const place of this.places) {
      for (const next of this.#around(place)) {
        if (!this.#indices.has(this.keyOf(next)) && !touchedPoint(stage, next.x, next.z)) {
          this.#add(next);
        }
      }
    }
    this.#neighbours = this.places.map((place) => this.#placesAround(place));
  }

  /** The same for all points of one cell. */
  keyOf({ x, z }: Readonly<Point>): number {
    const cell = (offset: number): number => Math.round(offset / this.#size);
    return cell(x - this.#origin.x) * 65_536 + cell(z - this.#origin.z);
  }

  has(point: Readonly<Point>): boolean {
    return this.#indices.has(this.keyOf(point));
  }

  /** How far any point is, on foot, from the nearest goal. Infinity where there is no way. */
  distancesTo(
    isGoal: (place: Point) => boolean,
    isBarred: (place: Point) => boolean = () => false,
  ): (from: Readonly<Point>) => number {
    const { places } = this;
    const distances = places.map((place) => (isGoal(place) ? 0 : Infinity));
    const barred = places.map(isBarred);
    const through = (index: number, from: Readonly<Point>): number =>
      (distances[index] ?? Infinity) + distanceBetween(from, places[index] ?? from);
    const open = [...distances.keys()].filter((index) => distances[index] === 0);
    for (const index of open) {
      for (const next of this.#neighbours[index] ?? []) {
        const distance = through(index, places[next] ?? this.#origin);
        if (barred[next] || distance >= (distances[next] ?? 0)) continue;
        distances[next] = distance;
        open.push(next);
      }
    }
    return (from) => Math.min(...this.#placesAround(from).map((index) => through(index, from)));
  }

  #add(place: Point): void {
    this.#indices.set(this.keyOf(place), this.places.push(place) - 1);
  }

  #around({ x, z }: Readonly<Point>): Point[] {
    return AROUND.map((step) => ({ x: x + step.x * this.#size, z: z + step.z * this.#size }));
  }

  #placesAround(point: Readonly<Point>): number[] {
    return this.#around(point).flatMap((near) => this.#indices.get(this.keyOf(near)) ?? []);
  }
}
