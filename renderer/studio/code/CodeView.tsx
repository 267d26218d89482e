import { Plus, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { parseProgram } from '../../../shared/language/parse';
import type { TaskFile } from '../../../shared/task/task-file';
import { ChecksPanel } from '../checks/ChecksPanel';
import { useFindings } from '../checks/use-findings';
import { addProgram } from '../intents/add-program';
import { editTask, type OpenTask } from '../state/lesson';
import { toResult } from '../state/parsed';
import { goTo, useView, type Slot } from '../state/view';
import { IconButton } from '../ui/Button';
import '../ui/editor-layout.css';
import { Segmented } from '../ui/Segmented';
import './code.css';
import { ExerciseKindField } from './ExerciseKindField';
import { ProgramEditor } from './ProgramEditor';
import { Requirements } from './Requirements';
import { listSlots, looseAt, nameOf, textAt, withText } from './slots';
import { SolverPanel } from './SolverPanel';
import { TrialPanel } from './TrialPanel';
import { useTrial } from './use-trial';

const MODES = [
  { value: 'blocks', label: 'Blocks' },
  { value: 'text', label: 'Text' },
] as const;

const PURPOSES: Readonly<Record<Slot['field'], string>> = {
  solutions: 'Hints lead to the solution that is nearest to the learner’s program.',
  start: 'Learners begin with these blocks. Right-click one to stop them deleting, moving or changing it.',
  milestones: 'Hints pass through this half-built program on the way to a solution.',
};

const LOCKS_IN_TEXT =
  'Before a block, write “undeletable”, “unmovable” or “uneditable”, or “locked” for all three.';

export function CodeView({ task: { file } }: { task: OpenTask }): ReactNode {
  const wanted = nameOf(useView((view) => view.slot));
  const slots = listSlots(file);
  const slot = slots.find((other) => nameOf(other) === wanted) ?? slots[0];
  const name = nameOf(slot);
  const text = textAt(file, slot);
  const parsed = useMemo(() => toResult(() => parseProgram(text)), [text]);
  const [mode, setMode] = useState<'blocks' | 'text'>('blocks');
  // Text that cannot be read has no blocks, and mending it must not take the text box away.
  if (parsed.error && mode === 'blocks') setMode('text');
  const findings = useFindings(file);
  const shownFinding = useView((view) => view.shownFinding);
  const trial = useTrial(file, parsed.value, shownFinding?.grid);
  const finding =
    shownFinding ??
    (findings.isPending
      ? undefined
      : findings.value?.find(({ field, index = 0 }) => field === slot.field && index === slot.index));
  const isPrediction = file.exercise === 'predict';

  return (
    <div className="editor">
      <div className="stack editor-main">
        <section className="card" aria-label="Program editor">
          <div className="row wrap editor-tools program-tools">
            <Segmented
              label="Program"
              value={name}
              options={slots.map((other) => ({ value: nameOf(other), label: nameOf(other) }))}
              onChange={(chosen) => goTo({ slot: slots.find((other) => nameOf(other) === chosen) ?? slot })}
            />
            <MenuTrigger>
              <IconButton icon={Plus} label="Add a solution or a milestone" isDisabled={isPrediction} />
              <Popover className="popover">
                <Menu>
                  <MenuItem className="menu-item" onAction={() => addProgram('solutions')}>
                    Another solution
                  </MenuItem>
                  <MenuItem className="menu-item" onAction={() => addProgram('milestones')}>
                    A milestone on the way
                  </MenuItem>
                </Menu>
              </Popover>
            </MenuTrigger>
            <span className="grow" />
            <IconButton
              icon={Trash2}
              label={`Remove ${name.toLowerCase()}`}
              isDisabled={
                text === '' &&
                looseAt(file, slot).length === 0 &&
                (slot.field === 'start' || !file[slot.field]?.length)
              }
              onPress={() => editTask(`remove ${name.toLowerCase()}`, withText(file, slot))}
            />
            <Segmented label="Edit as" value={mode} options={MODES} onChange={setMode} />
          </div>
          <ProgramEditor
            key={`${name} ${mode}`}
            {...{ file, slot, mode, parsed }}
            highlighted={finding?.path && [finding.path]}
            running={trial.playback.scene?.block}
            help={helpFor(file, slot, mode)}
          />
        </section>
        <ChecksPanel findings={findings} />
      </div>
      <div className="stack scroll editor-side">
        <TrialPanel
          trial={trial}
          marked={finding?.cell && (finding.grid ?? 0) === trial.grid.index ? [finding.cell] : undefined}
        />
        <ExerciseKindField file={file} />
        <Requirements file={file} />
        {!isPrediction && <SolverPanel file={file} />}
      </div>
    </div>
  );
}

function helpFor({ solutions, exercise }: TaskFile, { field }: Slot, mode: 'blocks' | 'text'): string {
  if (field === 'solutions' && !solutions?.some((solution) => solution.trim()))
    return 'Build a solution, or leave this empty and Clew uses the shortest that it finds.';
  if (field === 'start' && mode === 'text') return LOCKS_IN_TEXT;
  return exercise === 'predict' ? 'Learners read this program, and say where it ends.' : PURPOSES[field];
}
