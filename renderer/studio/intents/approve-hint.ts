import { editManifest, useLesson } from '../state/lesson';

/** With no `next`, takes the approval back. */
export function approveHint(taskId: string, program: string, next?: string): void {
  const { approved = {} } = useLesson.getState().manifest;
  const ofTask = { ...approved[taskId] };
  if (next === undefined) delete ofTask[program];
  else ofTask[program] = next;
  editManifest('approval', { approved: { ...approved, [taskId]: ofTask } });
}
