import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { BLOCKS, type Head } from '../../../shared/language/blocks';
import { comparePaths, indexOf, type Path, type Program } from '../../../shared/language/program';
import { CHOICE, say, type Messages } from '../../../shared/wording/catalogue';
import { choiceWords } from '../../../shared/wording/names';
import { blockColour } from '../../blocks/colours';
import './program-blocks.css';

interface Props {
  readonly program: Program;
  readonly highlighted?: readonly Path[];
  readonly messages?: Messages;
  /** Something to draw in a gap of the program. */
  readonly slot?: { readonly at: Path; readonly content: ReactNode };
}

/** A program as small still blocks, for lists that would need too many Blockly workspaces. */
export function ProgramBlocks({ program, highlighted = [], messages = {}, slot }: Props): ReactNode {
  const draw = (blocks: Program, prefix: Path): ReactNode => {
    const drawn = blocks.map((block, index) => {
      const path = [...prefix, index];
      const isLit = highlighted.some((other) => comparePaths(other, path) === 0);
      return (
        <div key={index} className="still-block" data-lit={isLit || undefined} style={colourOf(block)}>
          <span>{wordsOf(messages, block)}</span>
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
  return (
    <div className="still-program">
      {program.length > 0 || slot ? draw(program, []) : <span className="muted small">No blocks yet</span>}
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

function wordsOf(messages: Messages, head: Head): string {
  const words = say(messages, `block.${head.type}`);
  return BLOCKS[head.type].fields[0] === null ? words : words.replace(CHOICE, choiceWords(messages, head));
}

function colourOf({ type }: Head): CSSProperties {
  return { '--block': blockColour(type) } as CSSProperties;
}
