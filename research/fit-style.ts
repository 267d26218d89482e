import { join } from 'node:path';
import { writeWhole } from '../main/files/write';
import { startBackend } from '../main/training/backend';
import { drillsOnExamples, teacherExamples } from './style/examples';
import { fitStyle } from './style/fit';
import { readAnnotatedPuzzles } from './annotated-puzzles';

const puzzles = await readAnnotatedPuzzles();
const teachers = puzzles.flatMap(({ task, hints }) => teacherExamples(task, hints));
const drills = drillsOnExamples();
await startBackend();
const style = fitStyle(teachers, drills);
await writeWhole(
  join(import.meta.dirname, '../shared/policy/style/style.weights.json'),
  JSON.stringify(style),
);
console.log(`Fitted on ${teachers.length} programs with teachers' hints and ${drills.length} drills.`);
