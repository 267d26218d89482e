import { WALKING_PROGRAMS } from '../../world/corpus';

export const corpus: readonly string[] = WALKING_PROGRAMS;
