import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/errors';

/** Each file in commands/ adds one command, and imports anything heavy only when it runs. */
const commands = import.meta.glob<(clew: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

const clew = new Command('clew')
  .description('Next-step hints for block-programming puzzles.')
  .version(version)
  .exitOverride();
for (const register of Object.values(commands)) register(clew);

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
