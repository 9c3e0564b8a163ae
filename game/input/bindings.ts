/** Everybody's layouts. Every action always has a source, and no source has two jobs. */
import {
  type Action,
  BINDINGS_VERSION,
  type SavedBindings,
  savedBindings,
} from '#contracts/bindings.ts';
import { padScheme, START } from './gamepad.ts';
import { isReservedKey, SHARED_KEYS, SOLO_KEYS } from './keyboard.ts';
import { actionOf, actionsOf, type Layout, type Scheme, type Source, sourcesOf } from './layout.ts';

/** The layouts that have been changed, by the id of their scheme. */
export type Bindings = ReadonlyMap<string, Layout>;

export const DEFAULT_BINDINGS: Bindings = new Map();

export interface Job {
  readonly scheme: Scheme;
  readonly action: Action;
}

export function layoutOf(bindings: Bindings, scheme: Scheme): Layout {
  return bindings.get(scheme.id) ?? scheme.defaults;
}

/** Whether the menus or the browser keep a source for themselves. */
export function isReserved({ kind }: Scheme, source: Source): boolean {
  return kind === 'keys' ? isReservedKey(source) : kind === 'standard' && source === START;
}

/** The schemes that draw on the same keys at the same time, itself included. */
function sharersOf(scheme: Scheme): readonly Scheme[] {
  return SHARED_KEYS.includes(scheme) ? SHARED_KEYS : [scheme];
}

/** What a source does now, for this player or for the one who shares the keyboard. */
export function jobOf(bindings: Bindings, scheme: Scheme, source: Source): Job | undefined {
  return sharersOf(scheme).flatMap((sharer) => {
    const action = actionOf(layoutOf(bindings, sharer), source);
    return action ? [{ scheme: sharer, action }] : [];
  })[0];
}

export function mainSource(bindings: Bindings, { scheme, action }: Job): Source | undefined {
  return layoutOf(bindings, scheme)[action]?.[0];
}

/**
 * Makes `source` the main one for a job. If it was another job's main source, the two swap; if it
 * was a spare, that job does without it.
 */
export function rebind(bindings: Bindings, job: Job, source: Source): Bindings {
  const [old, ...spares] = layoutOf(bindings, job.scheme)[job.action] ?? [];
  if (old === undefined || old === source || isReserved(job.scheme, source)) return bindings;
  if (spares.includes(source)) {
    return withSources(bindings, job, [source, old, ...spares.filter((it) => it !== source)]);
  }
  const loser = jobOf(bindings, job.scheme, source);
  const bound = withSources(bindings, job, [source, ...spares]);
  if (!loser) return bound;
  const had = layoutOf(bindings, loser.scheme)[loser.action] ?? [];
  const kept = had.filter((it) => it !== source);
  return withSources(bound, loser, had[0] === source ? [old, ...kept] : kept);
}

/** The player who shares the keyboard keeps their own keys, but for those that must be swapped. */
export function restoreDefaults(bindings: Bindings, scheme: Scheme): Bindings {
  const actions = actionsOf(scheme.defaults);
  let restored = bindings;
  for (const action of actions) {
    restored = rebind(restored, { scheme, action }, scheme.defaults[action]?.[0] ?? '');
  }
  const isFree = (source: Source): boolean =>
    (jobOf(restored, scheme, source)?.scheme ?? scheme) === scheme;
  const entries = actions.map((action) => [action, scheme.defaults[action]?.filter(isFree)]);
  return new Map(restored).set(scheme.id, Object.fromEntries(entries));
}

function withSources(bindings: Bindings, { scheme, action }: Job, sources: Source[]): Bindings {
  return new Map(bindings).set(scheme.id, { ...layoutOf(bindings, scheme), [action]: sources });
}

export function writeBindings(bindings: Bindings): string {
  return JSON.stringify({ version: BINDINGS_VERSION, layouts: Object.fromEntries(bindings) });
}

/** Whatever is missing, damaged or of another version falls back to its defaults. */
export function parseBindings(text: string | null): Bindings {
  const saved = new Map<string, Layout>();
  for (const [id, layout] of Object.entries(savedLayouts(text))) {
    if (layout) saved.set(id, layout);
  }
  return new Map(
    [...saved].filter(([id]) => {
      const scheme = schemeById(id);
      return scheme && isSound(saved, scheme);
    }),
  );
}

function savedLayouts(text: string | null): SavedBindings['layouts'] {
  try {
    return savedBindings.parse(JSON.parse(text ?? '')).layouts;
  } catch {
    return {};
  }
}

function schemeById(id: string): Scheme | undefined {
  const [, mapping, model] = /^(standard|raw):(.*)$/s.exec(id) ?? [];
  if (mapping && model !== undefined) return padScheme({ id: model, mapping });
  return [SOLO_KEYS, ...SHARED_KEYS].find((scheme) => scheme.id === id);
}

function isSound(bindings: Bindings, scheme: Scheme): boolean {
  const sharers = sharersOf(scheme);
  const sources = sharers.flatMap((sharer) => sourcesOf(layoutOf(bindings, sharer)));
  return (
    sharers.every((it) => `${actionsOf(layoutOf(bindings, it))}` === `${actionsOf(it.defaults)}`) &&
    new Set(sources).size === sources.length &&
    !sources.some((source) => isReserved(scheme, source))
  );
}
