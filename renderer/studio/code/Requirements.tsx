import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import { readBlockName } from '../../../shared/language/block-names';
import { CONCEPTS, type Concept } from '../../../shared/language/concepts';
import type { TaskFile } from '../../../shared/task/task-file';
import { typeName } from '../../../shared/wording/names';
import { editTask } from '../state/lesson';
import { useView } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { IconButton } from '../ui/Button';
import { Checkbox, Select } from '../ui/fields';
import { BlockChip } from '../ui/ProgramBlocks';
import { Disclosure } from '../ui/surfaces';
import { withTick } from '../ui/ticks';

const CONCEPT_NAMES: Readonly<Record<Concept, string>> = {
  loop: 'A loop',
  'nested loop': 'A loop inside a loop',
  condition: 'An “if”',
  'nested condition': 'An “if” inside an “if”',
  function: 'A function',
};

const LISTS = {
  requiredBlocks: { title: 'Required blocks', adding: 'Require a block…', help: undefined },
  recommendedBlocks: {
    title: 'Recommended blocks',
    adding: 'Recommend a block…',
    help: 'Only a level exported to Code.org acts on these.',
  },
};

/** The concepts and blocks without which a winning program does not solve the task. */
export function Requirements({ file }: { file: TaskFile }): ReactNode {
  const { requires = [], requiredBlocks = [] } = file;
  const shownField = useView(({ shownFinding }): string => shownFinding?.field ?? '');
  const setRequired = (concept: Concept, isOn: boolean): void =>
    editTask('required concepts', { requires: unlessEmpty(withTick(CONCEPTS, requires, concept, isOn)) });
  return (
    <section className="panel requirements" aria-label="Requirements">
      <Disclosure
        title="A solution must use"
        summary={String(requires.length + requiredBlocks.length || 'Nothing special')}
        isOpen={shownField === 'requires' || shownField in LISTS}
      >
        <fieldset data-field="requires">
          <legend className="field-label">Concepts</legend>
          {CONCEPTS.map((concept) => (
            <Checkbox
              key={concept}
              isChecked={requires.includes(concept)}
              onChange={(isOn) => setRequired(concept, isOn)}
            >
              {CONCEPT_NAMES[concept]}
            </Checkbox>
          ))}
        </fieldset>
        <BlockLists file={file} field="requiredBlocks" />
        <BlockLists file={file} field="recommendedBlocks" />
      </Disclosure>
    </section>
  );
}

/** Each list is a choice of blocks, of which any one will do. */
function BlockLists({ file, field }: { file: TaskFile; field: keyof typeof LISTS }): ReactNode {
  const messages = useMessagesOf(file);
  const { title, adding, help } = LISTS[field];
  const lists = file[field] ?? [];
  const wordsOf = (name: string): string =>
    typeName({ ...messages, 'name.quoted': '{words}' }, readBlockName(name));
  const put = (index: number, names: string[]): void => {
    const changed = lists.toSpliced(index, 1, names).filter((list) => list.length > 0);
    editTask(title.toLowerCase(), { [field]: unlessEmpty(changed) });
  };
  const picker = (label: string, prompt: string, index: number): ReactNode => {
    const names = lists[index] ?? [];
    const others = file.toolbox.filter((name) => !names.includes(name));
    return (
      <Select
        label={label}
        isLabelHidden
        value=""
        options={[
          { value: '', label: prompt },
          ...others.map((name) => ({ value: name, label: wordsOf(name) })),
        ]}
        onChange={(name) => put(index, [...names, name])}
      />
    );
  };
  return (
    <fieldset data-field={field}>
      <legend className="field-label">{title}</legend>
      {lists.map((names, index) => (
        <div key={index} className="row wrap tight block-list">
          {names.map((name, at) => (
            <span key={at} className="row tight">
              {at > 0 && <span className="muted small">or</span>}
              <BlockChip head={{ type: readBlockName(name).type, field: null }}>{wordsOf(name)}</BlockChip>
              <IconButton
                icon={X}
                label={`Take “${wordsOf(name)}” off the ${title.toLowerCase()}`}
                onPress={() => put(index, names.toSpliced(at, 1))}
              />
            </span>
          ))}
          {picker(`Another block that will do for “${wordsOf(names[0])}”`, 'or…', index)}
        </div>
      ))}
      {picker(adding, adding, lists.length)}
      {help && <p className="muted small">{help}</p>}
    </fieldset>
  );
}
