import { WALKING_PROGRAMS, choosingPrograms, workingPrograms } from '../../world/corpus';

export const corpus: readonly string[] = [
  ...WALKING_PROGRAMS,
  ...workingPrograms('dig', ['at pile']),
  ...workingPrograms('fill', ['at hole']),
  ...choosingPrograms(['at pile', 'dig'], ['at hole', 'fill']),
  ...choosingPrograms(['at hole', 'fill'], ['at pile', 'dig']),
  'while path ahead { move; while at pile { dig }; while at hole { fill } }',
  'while at pile { dig; move }; while at hole { fill; move }',
];
