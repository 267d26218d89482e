import { Fragment, type CSSProperties, type ReactNode } from 'react';
import type { Head } from '../../../shared/language/blocks';
import { countDefinitions, isDefinition } from '../../../shared/language/functions';
import { comparePaths, indexOf, type Path, type Program } from '../../../shared/language/program';
import { say, type Messages } from '../../../shared/wording/catalogue';
import { localeOf } from '../../../shared/wording/language';
import { topWords } from '../../../shared/wording/names';
import { START_COLOUR, blockColour } from '../../blocks/colours';
import './program-blocks.css';

interface Props {
  readonly program: Program;
  readonly highlighted?: readonly Path[];
  /** The blocks of each copy of a pattern. */
  readonly repeats?: readonly (readonly Path[])[];
  readonly messages?: Messages;
  /** Something to draw in a gap of the program. */
  readonly slot?: { readonly at: Path; readonly content: ReactNode };
}

/** A program as small still blocks, for lists that would need too many Blockly workspaces. */
export function ProgramBlocks({
  program,
  highlighted = [],
  repeats = [],
  messages = {},
  slot,
}: Props): ReactNode {
  const draw = (blocks: Program, prefix: Path): ReactNode[] => {
    const drawn = blocks.map((block, index) => {
      const path = [...prefix, index];
      const isHere = (other: Path): boolean => comparePaths(other, path) === 0;
      const isLit = highlighted.some(isHere);
      const copy = repeats.findIndex((paths) => paths.some(isHere));
      return (
        <div
          key={index}
          className={isDefinition(block) ? 'still-block still-function' : 'still-block'}
          data-lit={isLit || undefined}
          data-repeat={copy < 0 ? undefined : copy % 2 === 0 ? 'odd' : 'even'}
          style={colourOf(block)}
        >
          <span>{topWords(messages, block)}</span>
          {copy >= 0 && isHere(repeats[copy][0]) && <b className="still-repeat-number">{copy + 1}</b>}
          {block.bodies.map((body, at) => (
            <Fragment key={at}>
              {at > 0 && <span>{say(messages, 'block.else')}</span>}
              <div className="still-body">{draw(body, [...path, at])}</div>
            </Fragment>
          ))}
          {block.bodies.length > 0 && <span className="still-foot" />}
        </div>
      );
    });
    if (!slot || comparePaths(slot.at.slice(0, -1), prefix) !== 0) return drawn;
    return drawn.toSpliced(indexOf(slot.at), 0, <Fragment key="slot">{slot.content}</Fragment>);
  };
  const drawn = draw(program, []);
  const definitions = countDefinitions(program);
  const mainStart = definitions + Number(slot?.at.length === 1 && indexOf(slot.at) < definitions);
  return (
    <div className="still-program" {...localeOf(messages)}>
      {definitions > 0 && (
        <span className="still-block" style={{ '--block': START_COLOUR } as CSSProperties}>
          <span>{say(messages, 'block.start')}</span>
        </span>
      )}
      {drawn.slice(mainStart)}
      {drawn.slice(0, mainStart)}
      {drawn.length === 0 && <span className="muted small">No blocks yet</span>}
    </div>
  );
}

export function BlockChip({ head, children }: { head: Head; children: ReactNode }): ReactNode {
  return (
    <span className="still-block" style={colourOf(head)}>
      <span>{children}</span>
    </span>
  );
}

function colourOf({ type }: Head): CSSProperties {
  return { '--block': blockColour(type) } as CSSProperties;
}
