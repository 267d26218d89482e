import { useMemo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { withoutLocks } from '../../../shared/language/locks';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import type { Path, Program } from '../../../shared/language/program';
import { BlockEditor } from '../../blocks/BlockEditor';
import type { Draft } from '../../blocks/workspace';
import { editTask } from '../state/lesson';
import { toResult, type Result } from '../state/parsed';
import type { Slot } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { worldOf } from '../world';
import { Button } from '../ui/Button';
import { ProgramText } from './ProgramText';
import { looseAt, nameOf, offersFunctions, textAt, withLoose, withText } from './slots';

interface Props {
  readonly file: TaskFile;
  readonly slot: Slot;
  readonly mode: 'blocks' | 'text';
  readonly parsed: Result<Program>;
  readonly highlighted?: readonly Path[];
  readonly running?: Path;
  readonly help: string;
}

export function ProgramEditor({ file, slot, mode, parsed, highlighted, running, help }: Props): ReactNode {
  const name = nameOf(slot);
  if (mode === 'blocks' && parsed.value)
    return <Blocks {...{ file, slot, highlighted, running, help }} program={parsed.value} />;
  return (
    <ProgramText
      {...{ name, parsed, help }}
      stored={textAt(file, slot)}
      onChange={(text) => editTask(name.toLowerCase(), (now) => withText(now, slot, text), name)}
    />
  );
}

function Blocks({
  file,
  slot,
  program,
  highlighted,
  running,
  help,
}: Omit<Props, 'mode' | 'parsed'> & { readonly program: Program }): ReactNode {
  const messages = useMessagesOf(file);
  const name = nameOf(slot);
  const canLock = slot.field === 'start';
  const world = worldOf(file);
  // The author writes the functions that learners can only call.
  const toolbox = offersFunctions(file) ? [...new Set([...file.toolbox, 'function'])] : file.toolbox;
  const canCopyStart = !canLock && program.length === 0 && Boolean(file.start?.trim());
  const copyStart = (): void => store({ program: readStack(file.start ?? ''), loose });
  const print = (stack: Program): string => printProgram(stack, canLock);
  const shown = useMemo(() => (canLock ? program : withoutLocks(program)), [canLock, program]);
  const looseTexts = JSON.stringify(looseAt(file, slot));
  const loose = useMemo(
    () => (JSON.parse(looseTexts) as string[]).map(readStack).filter((stack) => stack.length > 0),
    [looseTexts],
  );
  // The program and its loose blocks change in one step, so that one undo puts both back.
  const store = (draft: Draft): void =>
    editTask(name.toLowerCase(), (now) => {
      const unreadable = looseAt(now, slot).filter((text) => readStack(text).length === 0);
      return {
        ...(print(draft.program) !== print(program) && withText(now, slot, print(draft.program))),
        ...withLoose(now, slot, [...draft.loose.map(print), ...unreadable]),
      };
    });
  return (
    <>
      <div className="program-blocks">
        <BlockEditor
          label={name}
          options={{ world, toolbox, counts: file.counts, messages, canLock }}
          program={shown}
          {...{ loose, highlighted, running }}
          onChange={store}
        />
      </div>
      <p className="muted small editor-help">
        {loose.length > 0
          ? 'Blocks that are not joined to “when run” or to a function are kept for you, but learners and hints never see them.'
          : help}
        {canCopyStart && (
          <Button variant="quiet" onPress={copyStart}>
            Begin with the start code
          </Button>
        )}
      </p>
    </>
  );
}

function readStack(text: string): Program {
  return toResult(() => parseProgram(text)).value ?? [];
}
