import { ChevronRight } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { BlockType } from '../../../shared/language/blocks';
import { LIMITS } from '../../../shared/limits';
import { editTask } from '../state/lesson';
import { Checkbox, NumberField } from '../ui/fields';
import { BlockChip } from '../ui/ProgramBlocks';
import {
  choiceLabel,
  choicesOf,
  isTypeOffered,
  listedTypes,
  offerChoice,
  offerType,
  offeredChoices,
  typeLabel,
  withLimit,
  type Blocks,
} from './toolbox-edits';

export const ToolboxPicker = memo(function ToolboxPicker(file: Blocks): ReactNode {
  return (
    <ul className="toolbox-picker" data-field="toolbox">
      {listedTypes(file).map((type) => (
        <TypeRow key={type} file={file} type={type} />
      ))}
    </ul>
  );
});

function TypeRow({ file, type }: { file: Blocks; type: BlockType }): ReactNode {
  const choices = choicesOf(file, type);
  const offered = offeredChoices(file, type);
  const hasChoiceLimit = choices.some((name) => file.limits?.[name] !== undefined);
  const [isOpen, setOpen] = useState(hasChoiceLimit);
  // Whoever can define a function can call it.
  const isImplied = type === 'call' && file.toolbox.includes('function');
  const isOffered = isImplied || isTypeOffered(file, type);
  const hasChoices = choices.length > 0 && (isOffered || hasChoiceLimit);
  const label =
    offered.length === 1 && !file.toolbox.includes(type) ? choiceLabel(offered[0]) : typeLabel(type);
  const share = offered.length === choices.length ? '' : `${offered.length} of ${choices.length}`;
  return (
    <li>
      <div className="row tight">
        <Checkbox
          isChecked={isOffered}
          isDisabled={isImplied}
          onChange={(isChecked) => editTask('toolbox', offerType(file, type, isChecked))}
        >
          <BlockChip head={{ type, field: null }}>{label}</BlockChip>
        </Checkbox>
        {hasChoices && (
          <AriaButton
            className="button button-quiet toolbox-more"
            aria-label={`Choices of “${typeLabel(type)}”${share && `, ${share}`}`}
            aria-expanded={isOpen}
            onPress={() => setOpen(!isOpen)}
          >
            <ChevronRight />
            {offered.length !== 1 && share}
          </AriaButton>
        )}
        <Limit file={file} name={type} label={typeLabel(type)} isOffered={isOffered} />
      </div>
      {hasChoices && isOpen && (
        <ul>
          {choices.map((name) => (
            <li key={name} className="row tight">
              <Checkbox
                isChecked={offered.includes(name)}
                onChange={(isChecked) => editTask('toolbox', offerChoice(file, name, isChecked))}
              >
                {choiceLabel(name)}
              </Checkbox>
              <Limit file={file} name={name} label={choiceLabel(name)} isOffered={offered.includes(name)} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Limit(props: { file: Blocks; name: string; label: string; isOffered: boolean }): ReactNode {
  const { file, name, label, isOffered } = props;
  const limit = file.limits?.[name];
  if (!isOffered && limit === undefined) return null;
  return (
    <div data-field="limits">
      <NumberField
        label={`Limit for “${label}”`}
        isLabelHidden
        placeholder="Any"
        min={0}
        max={LIMITS.programBlocks}
        value={limit}
        onChange={(most) => editTask('limit', { limits: withLimit(file, name, most) }, `limit ${name}`)}
      />
    </div>
  );
}
