import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { printProgram } from '../../../shared/language/print';
import { comparePaths, listBlocks, type Path, type Program } from '../../../shared/language/program';
import type { Result } from '../state/parsed';
import { useView } from '../state/view';
import { TextField } from '../ui/fields';
import { layOut } from './slots';

interface Props {
  readonly name: string;
  readonly stored: string;
  readonly parsed: Result<Program>;
  readonly help: string;
  readonly onChange: (text: string) => void;
}

/** Text is saved as typed, mistakes and all. Only what Clew wrote on one line is laid out. */
export function ProgramText({ name, stored, parsed, help, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const host = useRef<HTMLDivElement>(null);
  const shownFinding = useView((view) => view.shownFinding);
  const isClews = parsed.value && stored !== typed && stored === printProgram(parsed.value, true);

  const select = useEffectEvent((path?: Path) => {
    const box = host.current?.querySelector('textarea');
    if (!box) return;
    const { index = 0, 0: words = '' } = findWords(box.value, parsed, path) ?? {};
    // A text box scrolls to its selection only as it gains the focus.
    box.blur();
    box.setSelectionRange(index, index + (words.trimEnd().length || box.value.length));
    box.focus();
  });
  useEffect(() => shownFinding && select(shownFinding.path), [shownFinding]);

  return (
    <div className="program-text" ref={host}>
      <TextField
        label={`${name} as text`}
        isLabelHidden
        isCode
        rows={8}
        placeholder={'move\nturn left\nrepeat 3 {\n  move\n}'}
        value={isClews ? layOut(parsed.value) : stored}
        error={parsed.error}
        help={help}
        onChange={(text) => {
          setTyped(text);
          onChange(text);
        }}
      />
    </div>
  );
}

/** The words of the block at `path`, or the line that cannot be read. */
function findWords(text: string, parsed: Result<Program>, path?: Path): RegExpExecArray | undefined {
  if (!parsed.value) return [...text.matchAll(/^.*$/gm)][Number(/^Line (\d+)/.exec(parsed.error)?.[1]) - 1];
  const heads = [...text.matchAll(/[^\s{};][^{};\n]*/g)].filter(([words]) => !/^else\s*$/i.test(words));
  return path && heads[listBlocks(parsed.value).findIndex((placed) => comparePaths(placed.path, path) === 0)];
}
