import { CornerDownRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { READINGS } from '../../../shared/simstudent/programs/domain';
import { MOVE_ON, actOf, type WritingStep } from '../../../shared/simstudent/programs/draft';
import { describeStep } from '../../../shared/simstudent/programs/words';
import { LIMITS } from '../../../shared/limits';
import { blockWords } from '../../../shared/wording/names';
import { Button } from '../ui/Button';
import { NumberField, Select, TextField } from '../ui/fields';
import { BlockChip } from '../ui/ProgramBlocks';
import { capitalise } from '../ui/words';
import { COMPARISONS } from '../../../shared/language/tests';
import { paletteOf, type PaletteChoices } from './palette-blocks';
import type { Teaching } from './use-teaching';

const ANYTHING = 'anything';
const NOTHING = 'nothing';

/** The steps that the author can demonstrate, and what to point at while doing so. */
export function StepPalette({ teaching: { draft, proposal, answer } }: { teaching: Teaching }): ReactNode {
  const { task, observation } = draft;
  const [choices, setChoices] = useState<PaletteChoices>({
    count: task.counts?.[0] ?? 2,
    comparison: '>',
    number: 0,
    name: '',
  });
  const choose = (change: Partial<PaletteChoices>): void => setChoices({ ...choices, ...change });
  const [chosen, setFocus] = useState(ANYTHING);
  const { heads, tests, test, hasCount, hasAmount, newName } = paletteOf(draft, choices);
  const readings = READINGS.flatMap(({ id, name, read }) =>
    read(observation) ? [{ value: id, label: `${capitalise(name)} (${read(observation)})` }] : [],
  );
  const focus = chosen === NOTHING || readings.some(({ value }) => value === chosen) ? chosen : ANYTHING;
  const show = (step: WritingStep): void => {
    answer({
      kind: 'demonstration',
      step,
      ...(focus !== ANYTHING && { focus: focus === NOTHING ? [] : [focus] }),
    });
    setFocus(ANYTHING);
    if (step.action === 'function') choose({ name: '' });
  };
  return (
    <div className="stack tight teach-palette" role="group" aria-label="Show a step">
      <h3 className="muted small">{proposal ? 'Or show it a step' : 'Show it a step'}</h3>
      <div className="row wrap tight">
        {heads.map((head, at) => (
          <AriaButton
            key={at}
            className="teach-chip"
            isDisabled={!draft.after(actOf(head))}
            onPress={() => show(actOf(head))}
          >
            <BlockChip head={head}>{blockWords(task.messages, head)}</BlockChip>
          </AriaButton>
        ))}
        {draft.after(MOVE_ON) && (
          <Button icon={CornerDownRight} onPress={() => show(MOVE_ON)}>
            {describeStep(draft, MOVE_ON).replace(/\.$/, '')}
          </Button>
        )}
      </div>
      <div className="row wrap teach-fields">
        {hasCount && (
          <NumberField
            label="Times to repeat"
            min={0}
            max={LIMITS.repeatCount}
            value={choices.count}
            onChange={(count = choices.count) => choose({ count })}
          />
        )}
        {test !== undefined && (
          <Select label="Test" value={test} onChange={(sensor) => choose({ sensor })} options={tests} />
        )}
        {hasAmount && (
          <>
            <Select
              label="Comparison"
              value={choices.comparison}
              onChange={(comparison) => choose({ comparison })}
              options={COMPARISONS.map((value) => ({ value, label: value }))}
            />
            <NumberField
              label="Amount"
              min={0}
              max={LIMITS.repeatCount}
              value={choices.number}
              onChange={(number = choices.number) => choose({ number })}
            />
          </>
        )}
        {newName !== undefined && (
          <TextField
            label="Name of a new function"
            placeholder={newName}
            value={choices.name}
            onChange={(name) => choose({ name: name.slice(0, LIMITS.functionName) })}
          />
        )}
        <Select
          label="What decides it?"
          value={focus}
          onChange={setFocus}
          options={[
            { value: ANYTHING, label: 'Let the learner work it out' },
            ...readings,
            { value: NOTHING, label: 'Nothing: it is always the same' },
          ]}
        />
      </div>
    </div>
  );
}
