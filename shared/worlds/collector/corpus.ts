import { WALKING_PROGRAMS, workingPrograms } from '../../world/corpus';

export const corpus: readonly string[] = [...WALKING_PROGRAMS, ...workingPrograms('collect', ['at gem'])];
