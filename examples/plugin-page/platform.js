/* global Blockly */
// What a platform has already: its own blocks, with Code.org's names, and its own maze. Nothing here is Clew's.

const statement = { previousStatement: null, nextStatement: null };
const body = (name) => [{ type: 'input_statement', name }];
const direction = (...options) => [{ type: 'field_dropdown', name: 'DIR', options }];

Blockly.defineBlocksWithJsonArray([
  { type: 'when_run', message0: 'when run', nextStatement: null, colour: 30 },
  { type: 'maze_moveForward', message0: 'move forward', ...statement, colour: 290 },
  { type: 'maze_turn', message0: 'turn %1', args0: direction(['left', 'turnLeft'], ['right', 'turnRight']), ...statement, colour: 290 },
  { type: 'maze_forever', message0: 'repeat until goal', message1: 'do %1', args1: body('DO'), previousStatement: null, colour: 120 },
  {
    type: 'maze_ifElse',
    message0: 'if path %1',
    args0: direction(['ahead', 'isPathForward'], ['left', 'isPathLeft'], ['right', 'isPathRight']),
    message1: 'do %1',
    args1: body('DO'),
    message2: 'else %1',
    args2: body('ELSE'),
    ...statement,
    colour: 210,
  },
]);

export const workspace = Blockly.inject('blocks', {
  media: '../../node_modules/blockly/media/',
  sounds: false,
  toolbox: {
    kind: 'flyoutToolbox',
    contents: ['maze_moveForward', 'maze_turn', 'maze_forever', 'maze_ifElse'].map((type) => ({ kind: 'block', type })),
  },
});
Blockly.serialization.blocks.append({ type: 'when_run', x: 20, y: 20, deletable: false }, workspace);

const level = await (await fetch('../hour-of-code/18.clew.json')).json();
const SIGNS = { S: { north: '▲', east: '▶', south: '▼', west: '◀' }[level.facing], G: '★', X: '✖' };

export function drawMaze(marked = []) {
  const maze = document.getElementById('maze');
  maze.style.gridTemplateColumns = `repeat(${level.maze[0].length}, 1fr)`;
  const cells = level.maze.flatMap((row, y) =>
    [...row].map((tile, x) => {
      const cell = Object.assign(document.createElement('span'), { textContent: SIGNS[tile] });
      cell.classList.toggle('wall', tile === '#');
      cell.classList.toggle('marked', marked.some((mark) => mark.x === x && mark.y === y));
      return cell;
    }),
  );
  maze.replaceChildren(...cells);
}
drawMaze();
