import { describe, expect, it } from 'vitest';
import { join } from 'node:path';
import { renderBundles } from '../../main/export/bundles';
import { readSources } from '../../main/jobs/sources';
import { isStale } from '../../shared/bundle/task-hash';
import { withLessonMisconceptions } from '../../shared/hints/lesson-misconceptions';
import { parseProgram } from '../../shared/language/parse';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { unpractised } from '../support/bundles';
import { folderWith } from '../support/files';
import { styleHinter } from '../support/hinters';
import { exampleFile } from '../support/tasks';

const MESSAGE = 'Think again about this.';
const teaching = (name: string, program: string, more = {}) =>
  exampleFile(`hour-of-code/${name}`, {
    misconceptions: [{ name: 'Mine', message: MESSAGE, programs: [program], ...more }],
  });
const carried = (source: TaskFile, name: string, changes = {}) =>
  withLessonMisconceptions(exampleFile(`hour-of-code/${name}`, changes), [source]);
const fires = (file: TaskFile, program: string) => {
  const answer = styleHinter(file).hint(parseProgram(program));
  return answer.status === 'hint' && answer.stages[0].text === MESSAGE;
};
const firesFromLesson = (file: TaskFile, program: string) =>
  styleHinter(file).findMisconception(parseProgram(program)) !== undefined;
const loop = (body: string) => `repeat until goal { ${body} }`;
const swapped = (side: string) => loop(`if path ahead { turn ${side} } else { move }`);

describe('an author’s misconception', () => {
  it.each([
    [loop('move; turn left; move; turn left'), true],
    [loop('move; turn right; move; turn right'), true],
    [loop('move; turn right; move; turn left'), true],
    [loop('move; move; turn right'), false],
    [loop('move; turn left; move'), false],
    ['move; turn right; move; turn right', false],
    ['', false],
  ])('about a wrong turn in a loop, for %s: %s', (program, isCaught) =>
    expect(fires(teaching('12', loop('move; turn right; move; turn right')), program)).toBe(isCaught),
  );

  it('tells one round too few from one too many, and from far too few', () => {
    const file = teaching('06', 'repeat 4 { move }');
    const answers = [4, 6, 2].map((count) =>
      firesFromLesson(carried(file, '07'), `turn right; repeat ${count} { move }`),
    );
    expect(answers).toEqual([true, false, false]);
  });

  it('carries to the mirror image in another task, and to no other mistake there', () => {
    const file = carried(teaching('18', swapped('left')), '19');
    const hinter = styleHinter(file);
    expect(hinter.hint(parseProgram(swapped('right'))).stages[0].text).toBe(MESSAGE);
    const caught = typicalWrongPrograms(hinter.task).filter(({ program }) =>
      hinter.findMisconception(program),
    );
    expect(new Set(caught.map(({ program }) => hinter.diagnose(program)))).toEqual(
      new Set(['swapped-branches']),
    );
    expect(isStale({ task: exampleFile('hour-of-code/19') }, file)).toBe(false);
  });

  it.each([
    ['names a side', { message: 'Turn left only at a wall.' }, {}],
    ['is kept to its task', { reach: 'task' }, {}],
    ['is kept to its programs', { reach: 'programs' }, {}],
    ['is in another language', {}, { language: 'es' }],
  ])('does not carry where it %s', (_, more, changes) =>
    expect(
      firesFromLesson(carried(teaching('18', swapped('left'), more), '19', changes), swapped('right')),
    ).toBe(false),
  );

  it('reaches a task from the files beside it, and a bundle from those exported with it', async () => {
    const [source, other] = [teaching('18', swapped('left')), exampleFile('hour-of-code/19')];
    const folder = folderWith({
      'a.clew.json': printTaskFile(source),
      'b.clew.json': printTaskFile(other),
      'broken.clew.json': '{',
    });
    expect(firesFromLesson(readSources({ task: join(folder, 'b.clew.json') }).task, swapped('right'))).toBe(
      true,
    );

    const files = await renderBundles(
      [await unpractised(source), await unpractised(other)],
      'esm',
      'hints.mjs',
    );
    const module = await import(`data:text/javascript,${encodeURIComponent(files.get('hints.mjs'))}`);
    expect(module.hint(swapped('right'), { task: 1 }).stages[0].text).toBe(MESSAGE);
  });
});
