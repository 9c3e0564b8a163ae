/** What an owner does to props and splats. Each returns a new edit, in which no splat has two owners. */
import { HEAVIEST_PROP } from '#contracts/arena.ts';
import type { ArenaEdit, EditProp } from '#contracts/edit.ts';
import { FEWEST_PROP_SPLATS } from './checks.ts';
import {
  intersection,
  readSet,
  type SplatSet,
  sizeOf,
  union,
  without,
  writeSet,
} from './splat-set.ts';

const OWN_CONCEPT = 'thing';

const setOf = (prop: EditProp, like: SplatSet): SplatSet => readSet(prop.splats, like.length);

export function changeProp(edit: ArenaEdit, id: string, changes: Partial<EditProp>): ArenaEdit {
  return { ...edit, props: edit.props.map((it) => (it.id === id ? { ...it, ...changes } : it)) };
}

export function acceptAll(edit: ArenaEdit): ArenaEdit {
  const accept = (prop: EditProp): EditProp =>
    prop.status === 'suggested' ? { ...prop, status: 'accepted' } : prop;
  return { ...edit, props: edit.props.map(accept) };
}

/** The next free number for a kind of thing. */
export function newId({ props }: ArenaEdit, stem: string = OWN_CONCEPT): string {
  for (let number = 1; ; number++) {
    const id = `${stem}_${String(number).padStart(2, '0')}`;
    if (props.every((prop) => prop.id !== id)) return id;
  }
}

/** A prop that is not accepted, and loses its last splats, goes. An accepted one must be asked. */
function takenFromProps(edit: ArenaEdit, splats: SplatSet): ArenaEdit {
  const props = edit.props.flatMap((prop) => {
    const [own, left] = [setOf(prop, splats), without(setOf(prop, splats), splats)];
    if (sizeOf(left) === sizeOf(own)) return prop;
    const isGone = prop.status !== 'accepted' && sizeOf(left) < FEWEST_PROP_SPLATS;
    return isGone ? [] : { ...prop, splats: writeSet(left) };
  });
  return { ...edit, props };
}

/** Its id is `newId(edit)`. */
export function makeProp(edit: ArenaEdit, splats: SplatSet, kilograms: number): ArenaEdit {
  const id = newId(edit);
  const name = `Thing ${Number(id.slice(OWN_CONCEPT.length + 1))}`;
  const prop = { id, name, concept: OWN_CONCEPT, kilograms, splats: writeSet(splats) };
  const rest = takenFromProps(edit, splats);
  return { ...rest, props: [...rest.props, { ...prop, status: 'accepted' }] };
}

export function addToProp(edit: ArenaEdit, prop: EditProp, splats: SplatSet): ArenaEdit {
  const own = setOf(prop, splats);
  const rest = takenFromProps(edit, without(splats, own));
  return changeProp(rest, prop.id, { splats: writeSet(union(own, splats)) });
}

export function removeFromProp(edit: ArenaEdit, prop: EditProp, splats: SplatSet): ArenaEdit {
  return takenFromProps(edit, intersection(setOf(prop, splats), splats));
}

/** The part of it in `splats` becomes a prop of its own, which comes after it. Weight goes by splats. */
export function splitProp(edit: ArenaEdit, prop: EditProp, splats: SplatSet): ArenaEdit {
  const own = setOf(prop, splats);
  const id = newId(edit, prop.id.replace(/_\d+$/, ''));
  const part = (set: SplatSet): EditProp => ({
    ...prop,
    status: 'accepted',
    kilograms: Math.max(1, Math.round((prop.kilograms * sizeOf(set)) / sizeOf(own))),
    splats: writeSet(set),
  });
  const name = `${prop.name.replace(/ \d+$/, '')} ${Number(/\d+$/.exec(id))}`;
  const halves = [part(without(own, splats)), { ...part(intersection(own, splats)), id, name }];
  return { ...edit, props: edit.props.flatMap((it) => (it.id === prop.id ? halves : it)) };
}

export function mergeProps(
  edit: ArenaEdit,
  kept: EditProp,
  other: EditProp,
  count: number,
): ArenaEdit {
  const merged = changeProp(edit, kept.id, {
    kilograms: Math.min(kept.kilograms + other.kilograms, HEAVIEST_PROP),
    splats: writeSet(union(readSet(kept.splats, count), readSet(other.splats, count))),
  });
  return { ...merged, props: merged.props.filter(({ id }) => id !== other.id) };
}

/** A prop of which next to nothing is left is rejected, and has its splats again if they are restored. */
export function erase(edit: ArenaEdit, splats: SplatSet): ArenaEdit {
  const erased = union(readSet(edit.erased, splats.length), splats);
  const props = edit.props.map(
    (prop): EditProp =>
      sizeOf(without(setOf(prop, splats), erased)) < FEWEST_PROP_SPLATS
        ? { ...prop, status: 'rejected' }
        : prop,
  );
  return { ...edit, props, erased: writeSet(erased) };
}

export function restore(edit: ArenaEdit, splats: SplatSet): ArenaEdit {
  return { ...edit, erased: writeSet(without(readSet(edit.erased, splats.length), splats)) };
}
