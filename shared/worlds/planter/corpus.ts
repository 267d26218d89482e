import { WALKING_PROGRAMS, workingPrograms } from '../../world/corpus';

export const corpus: readonly string[] = [
  ...WALKING_PROGRAMS,
  ...workingPrograms('plant', ['at soil']),
  'repeat 6 { move; if at sprout { turn left }; if at soil { plant } }',
  'repeat 6 { move; if at soil { plant }; if at sprout { turn right } }',
];
