/** The debug layers that are switched on. While none is, it does not exist. */
import { Group } from 'three';
import type { DebugLayer } from '#contracts/preferences.ts';
import { PASSES } from '../culling/culler.ts';
import type { Tally } from '../room/splat-set.ts';
import { Text } from '../text/text.ts';
import { LINE_LAYERS, type Subject } from './layers.ts';
import { Pen } from './pen.ts';

const count = (value = 0): string => value.toLocaleString('en');

function wordsFor({ chunks, splats, drawn }: Tally): string {
  const left = (all: readonly number[], pass: number): string =>
    count(all.slice(pass).reduce((sum, each) => sum + each, 0));
  return [
    `All: ${left(chunks, 0)} chunks, ${left(splats, 0)} splats`,
    ...PASSES.map(
      (name, pass) =>
        `After ${name}: ${count(chunks[pass])} culled, ${left(chunks, pass + 1)} left, ${left(splats, pass + 1)} splats`,
    ),
    `Drawn, within the budget: ${count(drawn)} splats`,
  ].join('\n');
}

export class DebugView extends Group {
  shown: readonly DebugLayer[] = [];
  readonly #pen = new Pen();
  readonly #counts = new Text({ size: 0.03, anchor: [0, 0.3], alignment: [0, 0] });

  constructor() {
    super();
    this.#counts.position.x = 1;
    this.add(this.#pen, this.#counts);
  }

  draw(subject: Subject, tally: Tally | undefined): void {
    for (const layer of this.shown) LINE_LAYERS[layer]?.(this.#pen, subject);
    this.#pen.flush();
    this.#counts.words = tally && this.shown.includes('cullingCounts') ? wordsFor(tally) : '';
  }

  override dispose(): void {
    this.removeFromParent();
    this.#pen.dispose();
  }
}
