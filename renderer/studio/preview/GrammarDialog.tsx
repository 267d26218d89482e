import { useMemo, useState, type ReactNode } from 'react';
import { sumOf } from '../../../shared/collections';
import { describeGrammar } from '../../../shared/grammar/describe';
import { listHabits } from '../../../shared/grammar/habits';
import type { ProgramGrammar } from '../../../shared/grammar/program-grammar';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/fields';
import { Badge, Disclosure } from '../ui/surfaces';
import { capitalise, percent } from '../ui/words';

export function GrammarDialog({ grammar }: { grammar: ProgramGrammar }): ReactNode {
  const habits = useMemo(() => listHabits(grammar), [grammar]);
  const [place, setPlace] = useState(habits[0].place);
  return (
    <Dialog title="The grammar of correct programs" isWide onClose={closeDialog}>
      <p className="muted">
        Clew learned these habits from correct programs and from your solutions, and rules out a hint that
        would break them. “Left” stands for either side, and “north” for any direction.
      </p>
      <Select
        label="Place in the program"
        value={place}
        onChange={setPlace}
        options={habits.map((one) => ({ value: one.place, label: capitalise(one.place) }))}
      />
      <table className="table">
        <thead>
          <tr>
            <th>Position</th>
            <th>Blocks that can come there, the most usual first</th>
          </tr>
        </thead>
        <tbody>
          {habits
            .find((one) => one.place === place)
            ?.rows.map(({ position, blocks }) => (
              <tr key={position}>
                <td width="26%">{capitalise(position)}</td>
                <td>
                  <div className="row tight wrap">
                    {blocks.map(({ block, probability }) => (
                      <Badge key={block}>
                        <b>{block.slice(1, -1)}</b>
                        {percent(probability / sumOf(blocks, (one) => one.probability))}
                      </Badge>
                    ))}
                  </div>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <Disclosure title="The rules as Clew stores them">
        <pre>{describeGrammar(grammar)}</pre>
      </Disclosure>
    </Dialog>
  );
}
