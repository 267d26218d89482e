import { BLOCKS, blockTypesOf, headsOf, type Head } from '../../../shared/language/blocks';
import {
  definitionsOf,
  findDefinition,
  functionNames,
  tidyFunctionName,
} from '../../../shared/language/functions';
import { fieldOf, testOf, type Comparison } from '../../../shared/language/tests';
import { offeredHeads } from '../../../shared/mistakes/offered';
import { actOf, type Draft } from '../../../shared/simstudent/programs/draft';
import { limitOf } from '../../../shared/task/toolbox';
import { say } from '../../../shared/wording/catalogue';
import type { Sensor } from '../../../shared/world/world';

/** What the author has set in the fields under the palette. */
export interface PaletteChoices {
  readonly count: number;
  readonly sensor?: string;
  readonly comparison: Comparison;
  readonly number: number;
  readonly name: string;
}

interface PaletteBlocks {
  readonly heads: readonly Head[];
  readonly tests: readonly { readonly value: string; readonly label: string }[];
  /** The chosen sensor, where there are too many to give each its blocks. */
  readonly test?: string;
  readonly hasCount: boolean;
  readonly hasAmount: boolean;
  /** Missing where no function can be begun. */
  readonly newName?: string;
}

const MOST_TESTING_BLOCKS = 9;

export function paletteOf(draft: Draft, choices: PaletteChoices): PaletteBlocks {
  const { task, program } = draft;
  const { world } = task;
  const types = blockTypesOf(world).filter((type) => limitOf(task, type) > 0);
  const sensorsOf = (type: string): Sensor[] =>
    world.sensors.filter((sensor) =>
      offeredHeads(task).some((head) => head.type === type && testOf(head.field)?.sensor === sensor),
    );
  const offered = types.filter((type) => BLOCKS[type].fields === 'test').flatMap(sensorsOf);
  const sensors = [...new Set(offered)];
  const chosen =
    offered.length > MOST_TESTING_BLOCKS
      ? (sensors.find(({ name }) => name === choices.sensor) ?? sensors[0])
      : undefined;
  const shown = chosen ? [chosen] : sensors;
  const fieldFor = (sensor: Sensor): string =>
    fieldOf(
      sensor.isAmount ? { sensor, comparison: choices.comparison, number: choices.number } : { sensor },
    );

  const newName = choices.name.trim() ? tidyFunctionName(choices.name) : suggestName(draft);
  const heads = types.flatMap((type): Head[] => {
    if (type === 'function') return canDefine(draft, suggestName(draft)) ? [{ type, field: newName }] : [];
    if (type === 'call') return definitionsOf(program).map(({ field }) => ({ type, field }));
    if (BLOCKS[type].fields !== 'test') return headsOf(world, type, [choices.count]);
    return sensorsOf(type)
      .filter((sensor) => shown.includes(sensor))
      .map((sensor) => ({ type, field: fieldFor(sensor) }));
  });
  return {
    heads,
    tests: sensors.map(({ name }) => ({ value: name, label: say(task.messages, `test.${name}`) })),
    test: chosen?.name,
    hasCount: types.some((type) => BLOCKS[type].fields === 'count'),
    hasAmount: shown.some(({ isAmount }) => isAmount),
    newName: heads.some(({ type }) => type === 'function') ? newName : undefined,
  };
}

function canDefine(draft: Draft, name: string): boolean {
  return draft.after(actOf({ type: 'function', field: name })) !== undefined;
}

/** The next of the author's own names, if one is left. */
function suggestName({ task, program }: Draft): string {
  const own = [...functionNames(task.solutions.flat())].map(String);
  return own.find((name) => findDefinition(program, name) < 0) ?? `part ${definitionsOf(program).length + 1}`;
}
