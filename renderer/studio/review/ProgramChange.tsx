import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HintAnswer } from '../../../shared/hints/answer';
import { sizeOf, type Program } from '../../../shared/language/program';
import type { Messages } from '../../../shared/wording/catalogue';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import './review.css';

interface Props {
  readonly from: Program;
  readonly to: Program;
  /** The stage of a hint whose marks go on `from`. */
  readonly marks?: HintAnswer['stages'][number];
  readonly messages: Messages;
}

const MOST_WITHOUT_SCROLLING = 11;

/** A program, and what a step makes of it. */
export function ProgramChange({ from, to, marks, messages }: Props): ReactNode {
  return (
    <div
      className="row wrap tight step-picture"
      tabIndex={sizeOf(from) > MOST_WITHOUT_SCROLLING ? 0 : undefined}
    >
      <ProgramBlocks
        program={from}
        messages={messages}
        highlighted={marks?.blocks}
        repeats={marks?.repeats?.map((copy) => copy.blocks)}
      />
      <div className="row tight step-picture">
        <ArrowRight role="img" aria-label="becomes" />
        <ProgramBlocks program={to} messages={messages} />
      </div>
    </div>
  );
}
