import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/errors';

/** Each file in commands/ adds one command, and imports anything heavy only when it runs. */
const commands = import.meta.glob<(clew: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

/** The commands, as the help lists them. */
const GROUPS = {
  'Make tasks:': ['studio', 'import', 'generate', 'exercise', 'unit', 'translate'],
  'Check tasks:': ['check', 'solve', 'run', 'simulate', 'harden'],
  'Make hints and hand them out:': ['train', 'hint', 'export'],
  'Teach a class:': ['sheet', 'report'],
  'Research:': ['evaluate', 'reflection', 'algebra'],
};

const EXAMPLE = `
Training a task writes a bundle: one file that holds the task and its hints.
From a task to a page that pupils can play:
  clew train maze.clew.json -o maze.clewbundle
  clew export maze.clewbundle --as html -o maze.html

For a command’s options: clew COMMAND --help`;

const clew = new Command('clew')
  .description('Next-step hints for block-programming puzzles.')
  .version(version)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .showHelpAfterError('Add --help to see how to call it.')
  .addHelpText('after', EXAMPLE)
  .exitOverride();
for (const [heading, names] of Object.entries(GROUPS)) {
  clew.commandsGroup(heading);
  for (const name of names) commands[`./commands/${name}.ts`](clew);
}
clew.commandsGroup('Help:').helpCommand(true);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

clew.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
});
