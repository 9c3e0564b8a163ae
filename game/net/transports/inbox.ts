/** Holds messages until somebody reads them, and then hands them over in order. */
export class Inbox<Message> {
  readonly #capacity: number;
  #waiting: Message[] = [];
  #reader: ((message: Message) => void) | null = null;

  /** Beyond `capacity`, the newest are lost. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  put(message: Message): void {
    if (this.#reader) this.#reader(message);
    else if (this.#waiting.length < this.#capacity) this.#waiting.push(message);
  }

  read(reader: (message: Message) => void): void {
    this.#reader = reader;
    for (const message of this.#waiting.splice(0)) reader(message);
  }
}
