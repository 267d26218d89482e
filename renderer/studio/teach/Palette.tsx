import { CornerDownRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { READINGS } from '../../../shared/simstudent/programs/domain';
import { MOVE_ON, actOf, type Step } from '../../../shared/simstudent/programs/draft';
import { describeStep } from '../../../shared/simstudent/programs/words';
import { LIMITS } from '../../../shared/limits';
import { limitOf } from '../../../shared/task/task';
import { BLOCKS, BLOCK_TYPES, headsOf } from '../../../shared/language/blocks';
import { blockWords } from '../../../shared/wording/names';
import { Button } from '../ui/Button';
import { NumberField, Select } from '../ui/fields';
import { BlockChip } from '../ui/ProgramBlocks';
import { capitalise } from '../ui/words';
import type { Teaching } from './use-teaching';

const ANYTHING = 'anything';
const NOTHING = 'nothing';

/** The steps that the author can demonstrate, and what to point at while doing so. */
export function Palette({ teaching: { draft, proposal, answer } }: { teaching: Teaching }): ReactNode {
  const { task, view } = draft;
  const [count, setCount] = useState(task.counts?.[0] ?? 2);
  const [chosen, setFocus] = useState(ANYTHING);
  const types = BLOCK_TYPES.filter((type) => limitOf(task, type) > 0);
  const readings = READINGS.flatMap(({ id, name, read }) =>
    read(view) ? [{ value: id, label: `${capitalise(name)} (${read(view)})` }] : [],
  );
  const focus = chosen === NOTHING || readings.some(({ value }) => value === chosen) ? chosen : ANYTHING;
  const show = (step: Step): void => {
    answer({
      kind: 'demonstration',
      step,
      ...(focus !== ANYTHING && { focus: focus === NOTHING ? [] : [focus] }),
    });
    setFocus(ANYTHING);
  };
  return (
    <div className="stack tight teach-palette" role="group" aria-label="Show a step">
      <h3 className="muted small">{proposal ? 'Or show it a step' : 'Show it a step'}</h3>
      <div className="row wrap tight">
        {types
          .flatMap((type) => headsOf(type, [count]))
          .map((head, at) => (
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
        {types.some((type) => BLOCKS[type].fields === 'count') && (
          <NumberField
            label="Times to repeat"
            min={0}
            max={LIMITS.repeatCount}
            value={count}
            onChange={(typed) => setCount(typed ?? count)}
          />
        )}
        <Select
          label="What decides the block’s side or number?"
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
