import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HintAnswer } from '../../../shared/hints/answer';
import { parseProgram } from '../../../shared/language/parse';
import { sizeOf, type Program } from '../../../shared/language/program';
import type { Messages } from '../../../shared/wording/catalogue';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import './review.css';

interface Props {
  readonly program: Program;
  readonly answer: HintAnswer;
  readonly messages: Messages;
}

const MOST_WITHOUT_SCROLLING = 11;

/** A program with a hint's marks, and what the whole step makes of it. */
export function StepPicture({ program, answer, messages }: Props): ReactNode {
  const { blocks, repeats } = answer.stages[answer.stages.length - 1];
  return (
    <div
      className="row wrap tight step-picture"
      tabIndex={sizeOf(program) > MOST_WITHOUT_SCROLLING ? 0 : undefined}
    >
      <ProgramBlocks
        {...{ program, messages }}
        highlighted={blocks}
        repeats={repeats?.map((copy) => copy.blocks)}
      />
      <div className="row tight step-picture">
        <ArrowRight role="img" aria-label="becomes" />
        <ProgramBlocks program={parseProgram(answer.step.to)} messages={messages} />
      </div>
    </div>
  );
}
