import { useMemo, type ReactNode } from 'react';
import { exampleTargets } from '../../../shared/generate/unit/examples';
import { printProgram } from '../../../shared/language/print';
import { DEFAULT_WORLD, WORLDS, worldNamed } from '../../../shared/worlds';
import { ProgramBlocks } from '../ui/ProgramBlocks';

interface Props {
  /** With none, every world has one. */
  readonly worldName: string;
  readonly onChoose: (text: string, worldName: string) => void;
}

/** Shows how blocks are written as text, and saves typing. */
export function ExampleSolutions({ worldName, onChoose }: Props): ReactNode {
  const examples = useMemo(
    () =>
      (worldName ? [worldNamed(worldName)] : WORLDS).flatMap((world, index) => {
        const programs = exampleTargets(world);
        const shown = worldName || world === DEFAULT_WORLD ? programs : [programs[index % programs.length]];
        return shown.map((program) => ({ world, program, text: printProgram(program) }));
      }),
    [worldName],
  );
  return (
    <section className="stack" aria-label="Examples">
      <h3>Or begin with one of these</h3>
      <div className="example-solutions">
        {examples.map(({ world, program, text }) => (
          <button
            key={text}
            type="button"
            className="choice-card offer"
            onClick={() => onChoose(text, world.name)}
          >
            <b>{world.title}</b>
            <ProgramBlocks program={program} />
            <code className="muted small">{text}</code>
          </button>
        ))}
      </div>
    </section>
  );
}
