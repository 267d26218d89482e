import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '../../../shared/wording/catalogue';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice } from '../ui/surfaces';
import type { Refusal } from './judge-correction';

export function RefusalNotice({ refusal, messages }: { refusal: Refusal; messages?: Messages }): ReactNode {
  return (
    <Notice tone="caution">
      {refusal.text}
      {refusal.loop && (
        <ol className="pin-loop" aria-label="The circle">
          {refusal.loop.map((step, index) => (
            <li key={index}>
              {index > 0 && <ArrowDown />}
              <ProgramBlocks program={step} messages={messages} />
            </li>
          ))}
        </ol>
      )}
    </Notice>
  );
}
