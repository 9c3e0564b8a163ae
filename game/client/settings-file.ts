/** Settings and controls as a YAML file, to keep, to edit, or to take to another browser. */
import { Document, isMap, parseDocument, visit } from 'yaml';
import { BINDINGS_VERSION } from '#contracts/bindings.ts';
import { SETTING_NAMES, type Settings, settings } from '#contracts/preferences.ts';
import { type Bindings, layoutOf, parseBindings } from '#game/input/bindings.ts';
import { SHARED_KEYS, SOLO_KEYS } from '#game/input/keyboard.ts';

export const SETTINGS_FILE_VERSION = 1;
export const LARGEST_SETTINGS_BYTES = 100_000;

const ALLOWED: Readonly<Record<keyof Settings, string>> = {
  shadows: 'off, blobs, low, medium or high',
  resolutionScale: 'a number from 0.25 to 1',
  syncToDisplay: 'true or false',
  frameCap: '10 to 360 frames a second, or null for no cap',
  cullingDistance: '3 to 1000 metres',
  splatBudget: '30000 to 10000000 splats',
  sound: 'all, effects or off',
  effectsVolume: 'a whole number from 0 to 100',
  musicVolume: 'a whole number from 0 to 100',
  reducedMotion: 'true, false, or null to follow the computer',
  shake: 'true or false',
  cutscenes: 'true or false',
  damageNumbers: 'true or false',
};

export function writeSettings(chosen: Settings, bindings: Bindings): string {
  const keyboards = [SOLO_KEYS, ...SHARED_KEYS].map((it) => [it.id, layoutOf(bindings, it)]);
  const document = new Document(
    { version: SETTINGS_FILE_VERSION },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = ' Splat Fighter settings. Import them in the game, under Options.';
  for (const name of SETTING_NAMES) {
    document.set(
      name,
      Object.assign(document.createNode(chosen[name]), { comment: ` ${ALLOWED[name]}` }),
    );
  }
  const layouts = Object.fromEntries([...keyboards, ...bindings]);
  document.set('bindings', document.createNode(layouts, { aliasDuplicateObjects: false }));
  visit(document, {
    Seq(_, keys) {
      keys.flow = true;
    },
  });
  return document.toString({ flowCollectionPadding: false });
}

export interface Imported {
  readonly settings: Partial<Settings>;
  /** Null if the file has none. */
  readonly bindings: Bindings | null;
  /** Whole sentences on what was left out, and why. */
  readonly dropped: readonly string[];
}

type Entries = Record<string, unknown>;

function entriesIn(text: string): Entries | null {
  const document = parseDocument(text, { uniqueKeys: false, merge: true });
  try {
    return document.errors.length === 0 && isMap(document.contents) ? document.toJS() : null;
  } catch {
    return null;
  }
}

/** One broken line must not take the rest with it, so each entry is read alone. */
function salvage(text: string, dropped: string[]): Entries {
  const entries: Entries = {};
  let line = 1;
  for (const entry of text.split(/^(?=[^\s#])/m)) {
    const read = entriesIn(entry);
    const isBlank = /^\s*(---|\.\.\.)?\s*$/.test(entry.replace(/#.*/g, ''));
    if (read) Object.assign(entries, read);
    else if (!isBlank) dropped.push(`The entry on line ${line} is not YAML that can be read.`);
    line += entry.split('\n').length - 1;
  }
  return entries;
}

/** A layout that is dropped stays as it is in `current`. */
function bindingsIn(written: unknown, current: Bindings, dropped: string[]): Bindings | null {
  if (typeof written !== 'object' || written === null || Array.isArray(written)) {
    dropped.push('“bindings” should list the keys of each keyboard and gamepad.');
    return null;
  }
  const read = (layouts: object): Bindings =>
    parseBindings(JSON.stringify({ version: BINDINGS_VERSION, layouts }));
  const sound = read(written);
  const unsound = Object.keys(written).filter((id) => !sound.has(id));
  for (const id of unsound) {
    dropped.push(
      `The bindings “${id}” are for no known device, lack an action, or use a key twice.`,
    );
  }
  return read(
    Object.fromEntries([...[...current].filter(([id]) => unsound.includes(id)), ...sound]),
  );
}

/** Never fails. What the file does not mention stays as it is. */
export function readSettings(text: string, current: Bindings): Imported {
  const dropped: string[] = [];
  const { version, bindings, ...entries } = entriesIn(text) ?? salvage(text, dropped);
  const kept: Entries = {};
  for (const [name, value] of Object.entries(entries)) {
    const known = SETTING_NAMES.find((it) => it === name);
    const parsed = known && settings.shape[known].safeParse(value);
    if (parsed?.success) kept[name] = parsed.data;
    else if (known) dropped.push(`“${name}” should be ${ALLOWED[known]}.`);
    else if (Number(version) > SETTINGS_FILE_VERSION)
      dropped.push(`“${name}” is from a newer game.`);
    else dropped.push(`“${name}” is not a setting of this game.`);
  }
  return {
    settings: kept,
    bindings: bindings === undefined ? null : bindingsIn(bindings, current, dropped),
    dropped,
  };
}

/** As editors save text: in UTF-8, or in UTF-16 with its mark. */
export function textOf(bytes: Uint8Array): string {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  return new TextDecoder({ 65534: 'utf-16le', 65279: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}
