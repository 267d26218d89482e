import { PATH_SENSORS, WALKING, unmetGoal } from '../../world/kit';
import type { World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { sprites } from './sprites';

export const maze: World = {
  name: 'maze',
  title: 'Maze',
  summary: 'Find the way to the goal.',
  actions: WALKING,
  sensors: PATH_SENSORS,
  items: [],
  goalSquare: 'required',
  unknowns: [],
  winCheck: (rules) => (rules === 'code.org' ? 'after moves' : 'at the end'),
  unmet: unmetGoal,
  words: {},
  sprites,
  corpus,
  codeOrg,
  starter: {
    maze: ['#######', '#######', '#S...G#', '#######', '#######'],
    facing: 'east',
    toolbox: ['move', 'turn'],
  },
};
