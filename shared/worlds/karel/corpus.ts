import { WALKING_PROGRAMS, choosingPrograms, workingPrograms } from '../../world/corpus';

export const corpus: readonly string[] = [
  ...WALKING_PROGRAMS,
  ...workingPrograms('pick marker', ['at marker']),
  ...workingPrograms('put marker', []),
  ...choosingPrograms(['at marker', 'pick marker'], ['no marker', 'put marker']),
  ...choosingPrograms(['no marker', 'put marker'], ['at marker', 'pick marker']),
  'while no marker { move }; pick marker; while at marker { pick marker; move }',
  'while no marker { put marker; move; if no path ahead { turn left } }',
  'while no path left { move }; turn left; move',
  'while path ahead { if no marker { put marker }; move }; if no marker { put marker }',
];
