export interface PadOptions {
  id?: string;
  index?: number;
  mapping?: string;
  axes?: Record<number, number>;
  pressed?: readonly number[];
}

/** What the browser would say of a gamepad. */
export function padReport(options: PadOptions = {}) {
  const { id = 'Pad', index = 0, mapping = 'standard', axes = {}, pressed = [] } = options;
  return {
    id,
    index,
    mapping,
    axes: Array.from({ length: mapping ? 4 : 10 }, (_, axis) => axes[axis] ?? 0),
    buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) })),
  };
}
