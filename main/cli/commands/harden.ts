import type { Command } from 'commander';
import type { HardenFlags } from '../generate';
import { seedOption } from '../options';

export function register(clew: Command): void {
  clew
    .command('harden')
    .description('change or add grids until no shortcut wins, and leave the solutions as they are')
    .argument('<task>', 'a .clew.json file')
    .requiredOption('-o, --output <file>', 'where the changed task goes')
    .option('--require', 'require each concept that no grid can force')
    .addOption(seedOption())
    .option('--force', 'replace a file that exists')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: HardenFlags) => {
      const { hardenFile } = await import('../generate');
      await hardenFile(path, flags);
    });
}
