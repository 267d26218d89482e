import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { readLearnerData } from '../../main/data/learner-data';
import { decodeBundle, encodeBundle } from '../../main/files/bundle';
import { InputError } from '../../shared/errors';
import { programFromStacks } from '../../shared/interop/blockly/workspace';
import { exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { readProgram, toBlocklyJson, type ReadProgram } from '../../shared/interop/read-program';
import { stackFromAst } from '../../shared/interop/research-ast';
import { toTask } from '../../shared/task/read-task';
import { parseTaskFile, printTaskFile } from '../../shared/task/task-file';
import type { Bundle } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import { countAttempts } from '../../shared/learner-data/data';
import { isSolved } from '../../shared/task/task';
import { WORLDS } from '../../shared/worlds';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { sizeOf } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom, type Random } from '../../shared/random';
import { blocksXml, levelText, withStatedIdeal, writableHeads } from '../support/levels';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';
import { mutateBytes, mutateJson, mutateText } from './mutate';

interface Context {
  readonly folder: string;
  readonly bundle: Bundle;
}

interface Target {
  /** Its share of the rounds, since some targets take far longer than others. */
  readonly share: number;
  /** Reads one damaged input. It may refuse it; if it does not, it checks that nothing was misread. */
  read(random: Random, context: Context): unknown;
}

const HEADS = WORLDS.map(writableHeads);
const TASK = exampleFile('hour-of-code/04');
const WORLD_TASKS = ['meadow/cloudy-morning', 'meadow/honey-round', 'field/three-lanes', 'workshop/sweep-up'];
const someProgram = (random: Random) => randomProgram(random.pick(HEADS), 1 + random.below(8), random);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const mutateTextOrJson = (value: unknown, random: Random) =>
  random.below(2) === 0
    ? mutateText(JSON.stringify(value), random)
    : JSON.stringify(mutateJson(value, random));

/** Every block of the input is in the program or in a note, and the program can be written and read again. */
function assertAccountsFor(blocks: number, { program, notes }: ReadProgram) {
  assert.equal(sizeOf(program) + notes.reduce((sum, note) => sum + note.count, 0), blocks);
  assert.doesNotThrow(() =>
    assert.equal(printProgram(parseProgram(printProgram(program))), printProgram(program)),
  );
}

/** A level that is read can be solved, or says why not, and comes back from an export as it is. */
function checkDamagedLevel(
  properties: object,
  sections: Record<string, string>,
  root: string,
  random: Random,
) {
  const text =
    random.below(2) === 0
      ? mutateText(levelText(properties, sections, root), random)
      : levelText(mutateJson(properties, random) as object, sections, root);
  const { file, report } = importLevel(text, 'a.level');
  assert.doesNotThrow(() => {
    const task = toTask(parseTaskFile(printTaskFile(file)));
    assert.ok(report.some(({ kind }) => kind === 'problem') || isSolved(task, task.solutions[0]));
    assert.deepEqual(importLevel(exportLevel(file), 'a.level').file, withStatedIdeal(file));
  });
}

const ITEM_CELLS = [
  {
    skin: 'bee',
    cell: { featureType: 2, cloudType: 2, value: 2, flowerColor: 1 },
    work: 'while nectar > 0 { get nectar }',
  },
  { skin: 'farmer', cell: { value: -3, range: -1 }, work: 'while at hole { fill }' },
  { skin: 'collector', cell: { value: 1, range: 2 }, work: 'while at gem { collect }' },
  { skin: 'harvester', cell: { possibleFeatures: [0, 1], value: 1 }, work: 'if has corn { pick corn }' },
];

const PROGSNAP = {
  'MainTable.csv': 'EventType,SubjectID,Order,CodeStateID\nSubmit,a,1,x\n"Submit",a,2,y\nSubmit,b,3,y\n',
  'CodeStates/CodeStates.csv': 'ID,Code\nx,move\ny,"move\nturn left"\n',
};

export const TARGETS: Record<string, Target> = {
  'program text': {
    share: 1,
    read(random) {
      const text = mutateText(printProgram(someProgram(random)), random);
      const blocks = text.split(/[;{}\r\n]/).filter((words) => !/^\s*(else)?\s*$/i.test(words));
      assertAccountsFor(blocks.length, { program: parseProgram(text), notes: [] });
    },
  },
  'Blockly XML': {
    share: 1,
    read(random) {
      const xml = mutateText(`<xml>${blocksXml(someProgram(random), 'blockly-games')}</xml>`, random);
      const read = readProgram(xml, 'blockly-games');
      if (xml.startsWith('<')) assertAccountsFor(count(xml, /<block[\s&]/g), read);
    },
  },
  'Blockly JSON': {
    share: 1,
    read(random) {
      const json = mutateTextOrJson(toBlocklyJson(someProgram(random), 'blockly-games', 'code.org'), random);
      const read = readProgram(json, 'blockly-games');
      if (json.startsWith('{')) assertAccountsFor(count(JSON.stringify(JSON.parse(json)), /"type":/g), read);
    },
  },
  'research set AST': {
    share: 1,
    read(random) {
      const node = (type: string, ...children: object[]) => ({ type, children });
      const branch = node(
        'maze_ifElse',
        node('isPathLeft'),
        node('DO', node('maze_turn', node('turnLeft'))),
        node('ELSE'),
      );
      const ast = mutateJson(
        node(
          'program',
          node('statementList', node('maze_moveForward'), node('maze_forever', node('DO', branch))),
        ),
        random,
      );
      assertAccountsFor(
        count(JSON.stringify(ast), /"type":"maze_/g),
        programFromStacks([stackFromAst(ast)], 'code.org'),
      );
    },
  },
  'task file': {
    share: 1,
    read(random) {
      const file = parseTaskFile(
        mutateTextOrJson(exampleFile(random.pick([...CLASSIC_TASKS, ...WORLD_TASKS])), random),
      );
      const task = toTask(file);
      assert.doesNotThrow(() => assert.deepEqual(toTask(parseTaskFile(printTaskFile(file))), task));
    },
  },
  level: {
    share: 0.2,
    read(random) {
      const properties = {
        maze: [
          [2, 1, 3],
          [0, 4, 0],
        ],
        start_direction: '1',
        ideal: '3',
        instructions: '*Go* `on`',
        authored_hints: [{ hint_markdown: 'A [b](c)' }],
      };
      const sections = {
        start: blocksXml('locked move'),
        toolbox: '<block type="maze_moveForward" limit="2"/>',
        solution: blocksXml('move; move'),
      };
      checkDamagedLevel(properties, sections, 'Maze', random);
    },
  },
  'level with items': {
    share: 0.2,
    read(random) {
      const cells = random.pick(ITEM_CELLS);
      const properties = {
        skin: cells.skin,
        serialized_maze: [[{ tileType: 2 }, { tileType: 1, ...cells.cell }]],
        start_direction: '1',
      };
      const sections = {
        start: blocksXml('undeletable function work { }'),
        toolbox: blocksXml('move', 'blockly-games').replace('>', ' limit="2">'),
        solution: blocksXml(`function work { ${cells.work} }; move; call work`),
        required: blocksXml('move', 'blockly-games'),
      };
      checkDamagedLevel(properties, sections, 'Karel', random);
    },
  },
  'JSON lines': {
    share: 0.2,
    async read(random, { folder }) {
      const lines = [
        '{"program": "move"}',
        mutateTextOrJson({ program: 'move; turn left' }, random),
        '{"trajectory": ["move"]}',
      ];
      const text = lines.join('\n');
      writeFileSync(join(folder, 'data.jsonl'), text);
      const data = await readLearnerData(join(folder, 'data.jsonl'), TASK);
      const rows = text.split(/[\r\n]/).filter((line) => line.trim() !== '').length;
      if (rows < 1000) assert.equal(countAttempts(data) + data.problems.length, rows);
    },
  },
  'attempt log': {
    share: 0.2,
    async read(random, { folder }) {
      const attempts = ['move', 'turn left'].map((program) => ({ kind: 'run', program, solved: false }));
      const text = mutateTextOrJson(
        { format: 'clew-attempts/1', tasks: [{ taskHash: '', title: TASK.title, attempts }] },
        random,
      );
      writeFileSync(join(folder, 'a.attempts.json'), text);
      const data = await readLearnerData(join(folder, 'a.attempts.json'), TASK);
      assert.equal(
        countAttempts(data) + data.problems.length,
        count(JSON.stringify(JSON.parse(text)), /"kind":"run"/g),
      );
    },
  },
  'ProgSnap2 tables': {
    share: 0.2,
    async read(random, { folder }) {
      const damaged = random.pick(Object.keys(PROGSNAP));
      mkdirSync(join(folder, 'set/CodeStates'), { recursive: true });
      const texts = Object.entries(PROGSNAP).map(([name, whole]) => {
        const text = name === damaged ? mutateText(whole, random) : whole;
        writeFileSync(join(folder, 'set', name), text);
        return text;
      });
      assert.ok(
        countAttempts(await readLearnerData(join(folder, 'set'), TASK)) <= count(texts[0], /submit/gi),
      );
    },
  },
  'ProgSnap2 zip': {
    share: 0.2,
    async read(random, { folder }) {
      const files = Object.fromEntries(
        Object.entries(PROGSNAP).map(([name, text]) => [name, Buffer.from(text)]),
      );
      writeFileSync(
        join(folder, 'set.zip'),
        mutateBytes(zipSync(files, { level: random.pick([0, 6] as const), mtime: '2020-01-01' }), random),
      );
      assert.deepEqual(
        (await readLearnerData(join(folder, 'set.zip'), TASK)).counts,
        new Map([
          ['move', 1],
          ['move; turn left', 2],
        ]),
      );
    },
  },
  'bundle bytes': {
    share: 0.03,
    read(random, { bundle }) {
      assert.deepEqual(
        decodeBundle(mutateBytes(encodeBundle(bundle), random)),
        decodeBundle(encodeBundle(bundle)),
      );
    },
  },
  'bundle contents': {
    share: 0.1,
    read(random, { bundle }) {
      const read = decodeBundle(gzipSync(JSON.stringify(mutateJson(bundle, random)), { level: 0 }));
      assert.doesNotThrow(() => {
        const hinter = createHinter(read);
        const last = hinter.chain(parseProgram('turn left; turn left')).at(-1);
        assert.ok(last && isSolved(hinter.task, parseProgram(last.step.to)));
      });
    },
  },
};

/** Runs one round, which its seed alone decides. Anything but a refusal is thrown. */
export async function fuzzOnce(name: string, seed: number, context: Context): Promise<'read' | 'refused'> {
  try {
    await TARGETS[name].read(seededRandom(seed), context);
    return 'read';
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw new Error(`${name}, seed ${seed}: ${(error as Error).message}`, { cause: error });
  }
}
