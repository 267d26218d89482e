import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { printProgram } from '../../shared/language/print';
import type { Path, Program } from '../../shared/language/program';
import type { ProgramHint } from './ghost';
import type { WorkspaceOptions } from './options';
import { ProgramWorkspace, type Draft } from './workspace';

interface BlockEditorProps extends ProgramHint {
  /** May be a new object on each render. When its contents change, the workspace is built anew. */
  readonly options: WorkspaceOptions;
  /** Each block shows its locks. */
  readonly program: Program;
  /** Leave it out to let the workspace keep its loose blocks to itself. */
  readonly loose?: readonly Program[];
  /** Called after each change by the user, and never during a drag. */
  readonly onChange?: (draft: Draft) => void;
  readonly running?: Path;
  readonly label: string;
}

/** Fills its parent, which needs a height. It is light or dark as the CSS `color-scheme` says. */
export function BlockEditor(props: BlockEditorProps): ReactNode {
  const { options, program, loose, highlighted, repeats, edits, running, label } = props;
  const host = useRef<HTMLDivElement>(null);
  const workspace = useRef<ProgramWorkspace>(null);
  const { toolbox, limits, blockLimit, counts, messages, readOnly, canLock, isCompact } = options;
  const setup = JSON.stringify({
    world: options.world.name,
    toolbox,
    limits,
    blockLimit,
    counts,
    messages,
    readOnly,
    canLock,
    isCompact,
  });
  const hint = JSON.stringify([printProgram(program), highlighted, repeats, edits]);

  // At once, or a draft that came back late as a prop would overwrite the user's next change.
  const report = useEffectEvent((draft: Draft) => flushSync(() => props.onChange?.(draft)));
  const build = useEffectEvent(
    (element: HTMLElement) => new ProgramWorkspace(element, options, { program, loose: loose ?? [] }, report),
  );
  const showHint = useEffectEvent(() => workspace.current?.showHint({ highlighted, repeats, edits }));

  useEffect(() => {
    if (!host.current) return;
    const built = build(host.current);
    workspace.current = built;
    return () => built.dispose();
  }, [setup]);
  useEffect(
    () => workspace.current?.setDraft({ program, loose: loose ?? workspace.current.draft.loose }),
    [program, loose],
  );
  useEffect(() => showHint(), [setup, hint]);
  useEffect(() => workspace.current?.light(running), [setup, running]);

  return <div ref={host} className="clew-block-editor" role="group" aria-label={label} />;
}
