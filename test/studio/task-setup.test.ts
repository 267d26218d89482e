import '../support/wire';
import { beforeEach, describe, expect, it } from 'vitest';
import { changeWorld } from '../../renderer/studio/design/change-world';
import { newTask } from '../../renderer/studio/design/new-task';
import { offerChoice, offerType, offeredChoices } from '../../renderer/studio/design/toolbox-edits';
import { addNewTask } from '../../renderer/studio/intents/add-task';
import { addGrid, deleteGrid, editDrawing } from '../../renderer/studio/intents/edit-grids';
import { currentTask, editTask, undo, useLesson } from '../../renderer/studio/state/lesson';
import { useMessages } from '../../renderer/studio/state/messages';
import { useView } from '../../renderer/studio/state/view';
import { worldOf } from '../../renderer/studio/world';
import { gridOf, isForAnotherGrid } from '../../shared/lesson/data-entries';
import { toTask } from '../../shared/task/read-task';
import { parseTaskFile, printTaskFile } from '../../shared/task/task-file';
import { WORLDS, worldNamed } from '../../shared/worlds';
import { exampleFile } from '../support/tasks';
import { EXAMPLE_FILES } from '../support/transforms';

const bee = worldNamed('bee');

describe('changing the world', () => {
  it.each(WORLDS)('to $title makes a readable task of every example, and names what it removes', (world) => {
    for (const before of EXAMPLE_FILES.filter((file) => worldOf(file) !== world)) {
      const { file, notes } = changeWorld(before, world);
      expect(toTask(parseTaskFile(printTaskFile(file))).world).toBe(world);
      const said = notes.join(' ');
      for (const name of before.toolbox) if (!file.toolbox.includes(name)) expect(said).toContain(name);
      for (const { kind } of before.items ?? []) expect(said).toContain([kind].flat()[0]);
      if (file.solutions?.length !== before.solutions?.length) expect(said).toContain('solution');
    }
  });

  it('gives an untouched task the other world’s starter', () => {
    expect(changeWorld(newTask(worldNamed('maze')), bee).file).toMatchObject({
      ...newTask(bee),
      format: 'clew-task/1',
    });
  });
});

describe('the toolbox picker', () => {
  const released = exampleFile('hour-of-code/01', {
    toolbox: ['move', 'while path ahead', 'if'],
    limits: { 'while path ahead': 1 },
  });

  it('leaves a released toolbox’s names alone when another block is ticked', () => {
    expect(offeredChoices(released, 'while')).toEqual(['while path ahead']);
    expect(offerType(released, 'turn', true)).toEqual({
      toolbox: ['move', 'turn', 'while path ahead', 'if'],
      limits: released.limits,
    });
  });

  it('goes from a whole type to single choices and back', () => {
    const narrowed = { ...released, ...offerChoice(released, 'if path left', false) };
    expect(narrowed.toolbox.slice(2)).toEqual(['if path ahead', 'if path right']);
    expect(offerChoice(narrowed, 'if path left', true).toolbox).toEqual(released.toolbox);
    expect(offerChoice(released, 'while path ahead', false)).toEqual({ toolbox: ['move', 'if'] });
  });
});

describe('a task’s grids', () => {
  const file = () => currentTask()!.file!;
  const setItems = (items) => editDrawing('item', (drawing) => ({ ...drawing, items }));
  const flower = { row: 4, column: 3, kind: 'flower' };
  beforeEach(() => {
    useLesson.setState({ tasks: [], past: [], future: [] });
    addNewTask(bee);
  });

  it('are edited one at a time, and an undo shows the grid that it changes', () => {
    const { items } = file();
    addGrid('this grid');
    setItems([flower]);
    useView.setState({ drawing: 0 });
    deleteGrid();
    expect([file().items, file().moreGrids]).toEqual([[flower], undefined]);
    undo();
    undo();
    expect([file().items, file().moreGrids![0].items, useView.getState().drawing]).toEqual([items, items, 1]);
  });

  it('cannot go past the limit', () => {
    const range = { ...flower, amount: 1, upTo: 64 };
    expect(setItems([range, { ...range, column: 4 }])).toBe(true);
    const full = file();
    addGrid('nothing');
    expect(setItems([range, { ...range, column: 4, upTo: 65 }])).toBe(false);
    expect(file()).toBe(full);
    expect(useMessages.getState().toasts.at(-1)!.text).toBe(
      'That would make 4,160 grids, and the limit is 4,096.',
    );
  });

  it('take the totals with them, until the author sets another', () => {
    setItems([
      { ...flower, amount: 3 },
      { ...flower, column: 4, kind: ['flower', 'hive'] },
    ]);
    expect(file().goals).toEqual({ nectar: 3, honey: 0 });
    editTask('total', { goals: { nectar: 2 } });
    setItems([{ ...flower, amount: 5 }]);
    expect(file().goals).toEqual({ nectar: 2 });
  });

  it('set learner data aside when an item changes', () => {
    const entry = { path: 'logs', grid: gridOf(file()) };
    expect(isForAnotherGrid(entry, file())).toBe(false);
    setItems([flower]);
    expect(isForAnotherGrid(entry, file())).toBe(true);
  });
});
