import type { Command } from 'commander';

export interface HintCommandOptions {
  readonly batch?: string;
  readonly json?: boolean;
  readonly policyOnly?: boolean;
}

export function register(clew: Command): void {
  clew
    .command('hint')
    .description('give the next hint for a program')
    .argument('<bundle>', 'a file that “clew train” wrote')
    .argument('[program]', 'a file of program text, Blockly XML or Blockly JSON')
    .option('--batch <file>', 'answer each {"program": TEXT} line, which may have a "history", as JSON lines')
    .option(
      '--policy-only',
      'for research: the network’s first choice, with no progress guard and no pinned hints',
    )
    .option('--json', 'print JSON')
    .action(
      async (bundle: string, program: string | undefined, options: HintCommandOptions, command: Command) => {
        if ((program === undefined) === (options.batch === undefined))
          command.error('error: give either a program file or --batch FILE');
        const { hintBatch, hintOne } = await import('../hint');
        await (options.batch === undefined
          ? hintOne(bundle, program ?? '', options)
          : hintBatch(bundle, options.batch, options));
      },
    );
}
