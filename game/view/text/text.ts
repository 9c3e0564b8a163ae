/** Words that any object can carry. `Lettering` draws all that are visible in a scene. */
import { Color, type ColorRepresentation, Object3D } from 'three';

export interface TextStyle {
  /** An em: in the world, in its parent's units; on the screen, as a share of its height. */
  readonly size: number;
  readonly colour?: ColorRepresentation;
  /** The point of its box that is at its place, from (0, 0) at the top left to (1, 1). */
  readonly alignment?: readonly [number, number];
  /**
   * Puts it on the screen, at this point of it, and its position is then ems right and up from there.
   * Without one it stands in the world, facing the camera.
   */
  readonly anchor?: readonly [number, number];
}

export class Text extends Object3D {
  /** May have several lines. */
  words = '';
  opacity = 1;
  /** Otherwise a body that stands before it hides it. */
  isOnTop = true;
  size: number;
  readonly colour: Color;
  readonly alignment: readonly [number, number];
  readonly anchor: readonly [number, number] | null;

  constructor({ size, colour = 'white', anchor, alignment = anchor ?? [0.5, 1] }: TextStyle) {
    super();
    this.size = size;
    this.colour = new Color(colour);
    this.alignment = alignment;
    this.anchor = anchor ?? null;
  }
}
