/** What a task can ask for, other than writing a program. */
export const EXERCISE_KINDS = ['find-bug', 'fill-gap', 'order-blocks', 'predict'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];
