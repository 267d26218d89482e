import { BookOpen, PencilLine, Pin } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { describeProbability } from '../../../shared/grammar/describe';
import type { HintAnswer } from '../../../shared/hints/answer';
import type { Bundle } from '../../../shared/bundle/bundle';
import { groupBy } from '../../../shared/collections';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import { mistakeOfReason } from '../../../shared/report/advice';
import { describeEdit } from '../../../shared/wording/edit-words';
import { CorrectDialog } from '../review/CorrectDialog';
import { correctionKindOf, exactWords } from '../review/corrections';
import { probabilityOf, stepChoices } from '../review/step-choices';
import { openDialog } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Segmented } from '../ui/Segmented';
import { Badge, Disclosure, Panel } from '../ui/surfaces';
import { count, percent } from '../ui/words';
import { GrammarDialog } from './GrammarDialog';
import { ParseView } from './ParseView';

interface Props {
  readonly hinter: Hinter;
  readonly grammar: Bundle['grammar'];
  readonly program: Program;
}

const FIRST_SHOWN = 4;
const PAGE = 12;

export function WhyPanel({ hinter, grammar, program: latest }: Props): ReactNode {
  const program = useDeferredValue(latest);
  const [list, setList] = useState<'candidates' | 'rejected'>('candidates');
  const answer = useMemo(() => hinter.hint(program), [hinter, program]);
  if (answer.status !== 'hint') {
    return (
      <Panel title="Behind the hint" help="This program solves the task, so there is nothing to hint." />
    );
  }
  return (
    <Panel title="Behind the hint" help="Learners do not see this.">
      {program.length > 0 && (
        <p>
          <span className="muted">Reason: </span>
          {mistakeOfReason(answer.step.reason).name}
        </p>
      )}
      <Segmented
        label="Steps"
        value={list}
        onChange={setList}
        options={[
          { value: 'candidates', label: 'Considered' },
          { value: 'rejected', label: 'Ruled out' },
        ]}
      />
      {list === 'candidates' ? (
        <>
          <Candidates key={printProgram(program)} {...{ hinter, program }} given={answer} />
          <Button
            icon={PencilLine}
            onPress={() => openDialog(<CorrectDialog hinter={hinter} program={program} />)}
          >
            Give a better hint…
          </Button>
        </>
      ) : (
        <>
          <Rejected key={printProgram(program)} {...{ hinter, program }} />
          {grammar && (
            <Button icon={BookOpen} onPress={() => openDialog(<GrammarDialog grammar={grammar} />)}>
              Read the grammar
            </Button>
          )}
        </>
      )}
    </Panel>
  );
}

const SOURCES = {
  policy: 'The hint',
  pin: 'Pinned by you',
  approval: 'Approved by you',
  history: 'The hint: another way in',
  guard: 'The hint: a surer way forward',
};

function Candidates({ hinter, program, given }: Omit<Props, 'grammar'> & { given: HintAnswer }): ReactNode {
  const choices = useMemo(() => stepChoices(hinter, program), [hinter, program]);
  const rows = [
    { pin: undefined, probability: probabilityOf(choices, given) },
    ...choices.filter(({ to }) => to !== given.step.to),
  ];
  return (
    <Paged items={rows} className="candidates">
      {({ pin, probability }, index) => {
        const answer = pin ? hinter.tryPin(pin) : given;
        return (
          answer && (
            <li key={index}>
              {!pin && (
                <Badge tone="caution">
                  {SOURCES[correctionKindOf(hinter.task, program, given) ?? given.source]}
                </Badge>
              )}
              <p dir="auto">{exactWords(answer)}</p>
              {answer.step.edits.length > 1 && (
                <div className="candidate-result" role="group" aria-label="It leads to">
                  <ProgramBlocks program={parseProgram(answer.step.to)} messages={hinter.task.messages} />
                </div>
              )}
              {probability !== undefined && (
                <div className="row small muted">
                  <span className="likelihood" style={{ backgroundSize: `${100 * probability}%` }} />
                  <span className="grow">{percent(probability)}</span>
                  {pin && (
                    <IconButton
                      icon={Pin}
                      label="Give this step instead…"
                      onPress={() => openDialog(<CorrectDialog {...{ hinter, program }} chosen={pin} />)}
                    />
                  )}
                </div>
              )}
            </li>
          )
        );
      }}
    </Paged>
  );
}

/** Edits that fail for one reason are listed together. */
function Rejected({ hinter, program }: Omit<Props, 'grammar'>): ReactNode {
  const groups = useMemo(
    () => [...groupBy(hinter.explain(program).rejected, ({ verdict }) => verdict.reason).values()],
    [hinter, program],
  );
  return (
    <>
      <p className="muted small">
        Clew looked at every possible edit, and ruled out {groups.flat().length} that correct programs would
        not make.
      </p>
      <Paged items={groups} className="rejections">
        {([{ edit, verdict }, ...alike], index) => (
          <li key={index}>
            <Disclosure title={describeEdit(hinter.task, program, edit)}>
              <p>{verdict.reason}</p>
              <ParseView tokens={verdict.fragment} tree={verdict.tree} />
              <p className="muted">
                {verdict.tree
                  ? `Likelihood: ${describeProbability(verdict.probability)}.`
                  : 'No correct program has these blocks together.'}
                {alike.length > 0 && ` The same goes for ${count(alike.length, 'other edit')}.`}
              </p>
            </Disclosure>
          </li>
        )}
      </Paged>
    </>
  );
}

function Paged<T>(props: {
  items: readonly T[];
  className: string;
  children: (item: T, index: number) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const rest = props.items.length - shown;
  return (
    <div className={props.className}>
      <ul>{props.items.slice(0, shown).map(props.children)}</ul>
      {rest > 0 && (
        <Button variant="quiet" onPress={() => setShown(shown + PAGE)}>
          Show more ({rest})
        </Button>
      )}
    </div>
  );
}
