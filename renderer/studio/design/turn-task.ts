import { sentencesWithDirections, type DirectedSentence } from '../../../shared/checks/directions';
import { EARLIER_PUZZLE } from '../../../shared/task/approvals';
import type { TaskFile } from '../../../shared/task/task-file';
import { transformTask } from '../../../shared/task/transform-task';
import type { Symmetry } from '../../../shared/world/transform-drawing';

/** The author's sentences that name a way which the symmetry changes. */
export function outdatedSentences(file: TaskFile, { words }: Symmetry): DirectedSentence[] {
  return sentencesWithDirections(file).filter(({ directions }) => directions.some((way) => way in words));
}

/** Words cannot be turned, so a pin whose words name a way that has changed goes to Review. */
export function turnTask(file: TaskFile, symmetry: Symmetry): TaskFile {
  const turned = transformTask(file, symmetry);
  const outdated = outdatedSentences(file, symmetry).filter(({ field }) => field === 'pinnedHints');
  const pinnedHints = turned.pinnedHints?.map((pin, at) =>
    outdated.some(({ index }) => index === at) ? { ...pin, puzzle: EARLIER_PUZZLE } : pin,
  );
  return { ...turned, pinnedHints };
}
