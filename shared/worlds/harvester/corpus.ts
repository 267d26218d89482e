import { WALKING_PROGRAMS, choosingPrograms, workingPrograms } from '../../world/corpus';
import { CROPS } from './crops';

export const corpus: readonly string[] = [
  ...WALKING_PROGRAMS,
  ...CROPS.flatMap((crop) => [
    ...workingPrograms(`pick ${crop}`, [`has ${crop}`]),
    ...CROPS.filter((other) => other !== crop).flatMap((other) =>
      choosingPrograms([`has ${crop}`, `pick ${crop}`], [`has ${other}`, `pick ${other}`]),
    ),
    `until at ${crop} { move }; pick ${crop}; turn left; until has ${crop} { move }; while has ${crop} { pick ${crop} }`,
    `repeat 3 { move; if at ${crop} { pick ${crop} } }`,
  ]),
];
