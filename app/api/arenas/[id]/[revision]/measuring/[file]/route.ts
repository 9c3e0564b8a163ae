import { findMeasuringPicture } from '#server/arenas/scale.ts';
import { fileRoute } from '../../file-route.ts';

export const GET = fileRoute(findMeasuringPicture);
