import { toBlocklyJson } from '../../shared/interop/read-program';
import type { BlockState } from '../../shared/interop/blockly/json';
import type { Dialect } from '../../shared/interop/blockly/names';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { idealSize } from '../../shared/task/task';
import type { World } from '../../shared/world/world';
import { BLOCKS, blockTypesOf, headsOf, type Head } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import type { Rules } from '../../shared/language/run';

function stateXml({ type, id, extraState, fields = {}, inputs = {}, next, ...rest }: BlockState): string {
  const locks = ['deletable', 'movable', 'editable'].filter((name) => name in rest);
  return [
    `<block type="${type}"${id ? ` id="${id}"` : ''}${locks.map((name) => ` ${name}="false"`).join('')}>`,
    extraState ? `<mutation name="${extraState.name}"/>` : '',
    ...Object.entries(fields).map(
      ([name, value]) => `<field name="${name}">${value.replace('<', '&lt;')}</field>`,
    ),
    ...Object.entries(inputs).map(
      ([name, { block }]) => `<statement name="${name}">${stateXml(block)}</statement>`,
    ),
    next ? `<next>${stateXml(next.block)}</next>` : '',
    '</block>',
  ].join('');
}

/** Every kind of head of a world, with counts, numbers and names of all sorts, and some left unset. */
export function writableHeads(world: World): Head[] {
  const amounts = world.sensors.filter(({ isAmount }) => isAmount);
  const tests = ['?', ...amounts.flatMap(({ name }) => [`${name} < 12`, `${name} > ?`])];
  return blockTypesOf(world).flatMap((type) => [
    ...headsOf(world, type, BLOCKS[type].fields === 'name' ? ['row', 'get 5'] : ['?', 0, 7, 100]),
    ...(BLOCKS[type].fields === 'test' ? tests.map((field) => ({ type, field })) : []),
  ]);
}

/** The program's stack as Blockly XML, with no `<xml>` around it. */
export function blocksXml(
  program: Program | string,
  rules: Rules = 'code.org',
  dialect: Dialect = 'code.org',
) {
  const blocks = typeof program === 'string' ? parseProgram(program) : program;
  return toBlocklyJson(blocks, rules, dialect).blocks.blocks.map(stateXml).join('');
}

/** The task as it comes back from a level, which states its ideal unless that would be a hard limit. */
export function withStatedIdeal(file: TaskFile): TaskFile {
  const task = toTask(file);
  const ideal = idealSize(task);
  return ideal < Infinity && !task.world.codeOrg?.hasHardIdeal ? { ...file, idealBlocks: ideal } : file;
}

/** A level whose goal lies three steps east of the start, unless `properties` says otherwise. */
export function levelText(properties: object = {}, sections: Record<string, string> = {}, root = 'Maze') {
  const config = { properties: { maze: '[[2,1,1,3]]', start_direction: '1', ...properties } };
  const blocks = Object.entries(sections).map(
    ([name, xml]) => `<${name}_blocks><xml>${xml}</xml></${name}_blocks>`,
  );
  return `<${root}>\n<config><![CDATA[${JSON.stringify(config, null, 1)}]]></config>\n<blocks>${blocks.join('\n')}</blocks></${root}>`;
}
