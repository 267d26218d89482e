import { renderPage } from '../../main/export/page';
import type { Bundle } from '../../shared/bundle/bundle';
import { withWording } from '../../shared/bundle/task-hash';
import { say } from '../../shared/wording/catalogue';
import { SHIPPED_LANGUAGES } from '../../shared/wording/language';
import { unpractised } from './bundles';
import { exampleFile } from './tasks';

export const LANGUAGES = Object.keys(SHIPPED_LANGUAGES);

export const wordsIn = (language: string) => (key, values?) =>
  say({ 'player.language': language }, key, values);

const WITHOUT_TEXTS = {
  title: undefined,
  instructions: undefined,
  tips: undefined,
  misconceptions: undefined,
};

/** A corridor to walk with a loop, then a bee's task whose hints make a function. No text is an author's. */
export async function trainSmallLesson() {
  const corridor = {
    format: 'clew-task/1',
    id: 'corridor',
    maze: ['######', '#S..G#', '######'],
    facing: 'east',
    toolbox: ['move', 'turn', 'repeat', 'if else'],
    solutions: ['repeat 3 { move }'],
  } as const;
  const work = 'move; get nectar; get nectar; move; make honey';
  const bee = exampleFile('meadow/breakfast', {
    ...WITHOUT_TEXTS,
    maze: ['#####', '#S..#', '###.#', '###.#', '#####'],
    facing: 'east',
    items: [
      { row: 2, column: 3, kind: 'flower', amount: 2 },
      { row: 2, column: 4, kind: 'hive', amount: 1 },
      { row: 3, column: 4, kind: 'flower', amount: 2 },
      { row: 4, column: 4, kind: 'hive', amount: 1 },
    ],
    goals: { nectar: 4, honey: 2 },
    toolbox: ['move', 'turn', 'get nectar', 'make honey', 'if', 'function'],
    start: `${work}; turn right; ${work}`,
    solutions: [`function do something { ${work} }; call do something; turn right; call do something`],
    idealBlocks: undefined,
  });
  return [await unpractised(corridor as never), await unpractised(bee)];
}

export function pageIn(language: string, bundles: Bundle[]) {
  const worded = bundles.map((bundle) => withWording(bundle, { ...bundle.task, language }));
  return renderPage(worded, wordsIn(language)('player.lesson'));
}
