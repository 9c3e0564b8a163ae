/** Works something out once for each of the things that never change, as an animation's tracks. */
export function remembered<Thing extends object, Made>(
  make: (thing: Thing) => Made,
): (thing: Thing) => Made {
  const made = new WeakMap<Thing, Made>();
  return (thing) => {
    if (!made.has(thing)) made.set(thing, make(thing));
    return made.get(thing) as Made;
  };
}
