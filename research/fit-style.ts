import { join } from 'node:path';
import { writeWhole } from '../main/files/write';
import { startBackend } from '../main/training/backend';
import { teacherExamples } from '../main/training/style/examples';
import { fitStyle } from '../main/training/style/fit';
import { drillsOnExamples } from '../main/training/style/sources';
import { readAnnotatedPuzzles } from './annotated-puzzles';

const puzzles = await readAnnotatedPuzzles();
const teachers = puzzles.flatMap(({ task, hints }) => teacherExamples(task, hints));
const drills = drillsOnExamples();
await startBackend();
const style = fitStyle(teachers, drills);
await writeWhole(
  join(import.meta.dirname, '../main/training/pretrained/style.weights.json'),
  JSON.stringify(style),
);
console.log(`Fitted on ${teachers.length} programs with teachers' hints and ${drills.length} drills.`);
