/** Something for each of the latest ticks, or of the latest packets. */
export class Ring<Item> {
  readonly #slots: ({ readonly index: number; readonly item: Item } | undefined)[];

  constructor(size: number) {
    this.#slots = new Array(size).fill(undefined);
  }

  set(index: number, item: Item): void {
    this.#slots[index % this.#slots.length] = { index, item };
  }

  /** Undefined once a later one has taken its place. */
  find(index: number): Item | undefined {
    const slot = this.#slots[index % this.#slots.length];
    return slot?.index === index ? slot.item : undefined;
  }

  get(index: number): Item {
    const item = this.find(index);
    if (item === undefined) throw new RangeError(`Number ${index} is not kept.`);
    return item;
  }
}
