import { InvalidArgumentError, Option, type Command } from 'commander';
import { tidyLanguage } from '../../../shared/task/messages';
import { forceOption } from '../options';

export interface TranslateOptions {
  readonly language?: string;
  readonly output?: string;
  readonly from?: string;
  readonly use?: boolean;
  readonly force?: boolean;
}

function parseLanguage(text: string): string {
  const language = tidyLanguage(text);
  if (!language) throw new InvalidArgumentError('Give a language’s code, such as es or pt-BR.');
  return language;
}

export function register(clew: Command): void {
  clew
    .command('translate')
    .description('set a lesson’s language, write its texts for a translator, or take them back')
    .argument('<lesson>', 'the lesson’s folder')
    .option(
      '--language <code>',
      'such as es or pt-BR; by default the file’s, or else the lesson’s',
      parseLanguage,
    )
    .addOption(new Option('-o, --output <file>', 'the PO file to write').conflicts('from'))
    .option('--from <file>', 'the translated PO file to take in')
    .option('--use', 'make this the lesson’s language')
    .addOption(forceOption())
    .action(async (folder: string, options: TranslateOptions, command: Command) => {
      const { output, from, use, language } = options;
      if (output === undefined && from === undefined && !(use && language))
        command.error('error: give -o, --from, or --use with --language');
      const { translate } = await import('../translate');
      await translate(folder, options);
    });
}
