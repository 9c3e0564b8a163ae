/** What a shot must show, and how far back the camera has to stand for that. */
import { MathUtils, type Vector3 } from 'three';
import { UP } from '../body/skeleton.ts';
import { HALF_HEIGHT, halfWidthOf, type Shot, towardsCameraOf, VERTICAL_DEGREES } from './shot.ts';

const { lerp } = MathUtils;

/** The share of the picture, from its top, that is left to the HUD. */
export const HUD_SHARE = 0.15;
/** In half heights of the picture, from its middle: where the top and bottom of a subject go. */
const BAND = { above: 0.97 - 2 * HUD_SHARE, below: 0.86 };
/** How far a limb may stick out towards the camera. */
const BODY_DEPTH = 0.45;

export interface Framing extends Pick<Shot, 'eye' | 'hiddenBelow'> {
  /** On the floor. */
  readonly centre: Vector3;
  /** From one end of the subject to the other, and the room to leave beyond each. */
  readonly span: Vector3;
  readonly margin: number;
  /** The heights between which the subject lies. */
  readonly bottom: number;
  readonly top: number;
  /** Radians that the camera stands round from side-on; positive is towards screen-right. */
  readonly swing: number;
}

export function blendFramings(from: Framing, to: Framing, share: number): Framing {
  return {
    centre: from.centre.clone().lerp(to.centre, share),
    span: from.span.clone().lerp(to.span, share),
    margin: lerp(from.margin, to.margin, share),
    bottom: lerp(from.bottom, to.bottom, share),
    top: lerp(from.top, to.top, share),
    eye: lerp(from.eye, to.eye, share),
    hiddenBelow: lerp(from.hiddenBelow, to.hiddenBelow, share),
    swing: lerp(from.swing, to.swing, share),
  };
}

/** The larger of two lengths, with the corner rounded so that a zoom never starts with a jerk. */
const softMax = (a: number, b: number): number => (a ** 10 + b ** 10) ** 0.1;

/** `axis` is screen-right when the camera is side-on. */
export function shotOf(framing: Framing, axis: Vector3, aspect: number): Shot {
  const { centre, span, margin, bottom, top, eye, hiddenBelow, swing } = framing;
  const right = axis.clone().applyAxisAngle(UP, swing);
  const towardsCamera = towardsCameraOf(right);
  const halfWidth = Math.abs(span.dot(right)) / 2 + margin;
  const halfHeight = (top - bottom) / (BAND.above + BAND.below);
  const nearestEnd = BODY_DEPTH + margin * Math.abs(Math.sin(swing));
  const fitting = softMax(halfHeight / HALF_HEIGHT, halfWidth / halfWidthOf(aspect) + nearestEnd);
  return {
    centre,
    right,
    towardsCamera,
    halfWidth,
    distance: fitting + Math.abs(span.dot(towardsCamera)) / 2,
    eye,
    hiddenBelow,
    aim: bottom + BAND.below * halfHeight,
    cutting: 1,
    degrees: VERTICAL_DEGREES,
    aspect,
  };
}
