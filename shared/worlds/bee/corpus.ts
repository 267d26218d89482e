import { WALKING_PROGRAMS, choosingPrograms, workingPrograms } from '../../world/corpus';

export const corpus: readonly string[] = [
  ...WALKING_PROGRAMS,
  ...workingPrograms('get nectar', ['nectar > 0']),
  ...workingPrograms('make honey', ['honey > 0']),
  ...choosingPrograms(['at flower', 'get nectar'], ['at hive', 'make honey']),
  ...choosingPrograms(['at hive', 'make honey'], ['at flower', 'get nectar']),
  'move; if nectar = 1 { get nectar }; move; if at flower { get nectar }; move; if at hive { make honey }',
  'repeat 3 { move; if nectar = 1 { get nectar } }',
  'repeat 4 { move; if at flower { while nectar > 0 { get nectar } } else { while honey > 0 { make honey } } }',
  'while path ahead { move; if at flower { repeat 2 { get nectar } }; if at hive { repeat 2 { make honey } } }',
];
