#!/usr/bin/env node
// Declares the commands and their options. Each command is imported when it runs, so that `diagnose` never waits for the server's dependencies.

import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { LimitError } from '../support/limit-error.js';
import type { BacktestOptions } from './commands/backtest.js';
import type { CatalogueOptions } from './commands/catalogue.js';
import type { DiagnoseFlags } from './commands/diagnose.js';
import type { InitOptions } from './commands/init.js';
import type { MineOptions } from './commands/mine.js';
import type { PlaygroundOptions } from './commands/playground.js';
import { UsageError } from './usage-error.js';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('dejabug')
  .description('Recognises known problems in bug reports, and answers with the likely cause and a workaround.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });

function catalogueOption(): Option {
  return new Option('--catalogue <path>', 'a file or folder of entries to add; can be repeated')
    .argParser((path, paths: string[]) => [...paths, path])
    .default([], 'none');
}

function diagnosingCommand(name: string): Command {
  return program
    .command(name)
    .addOption(catalogueOption())
    .option('--config <file>', 'act as this dejabug.yml says')
    .option('--repo-config', "use the repository's own settings and entries, read from GitHub");
}

function backlogCommand(name: string): Command {
  return diagnosingCommand(name)
    .argument('<source>', 'OWNER/REPO, or a file of JSON, JSON Lines, CSV or TSV with "title" and "body"')
    .option('--since <date>', 'only issues from this date on')
    .option('--limit <count>', 'at most this many issues');
}

program
  .command('init')
  .description('write the workflow and a settings file into this repository; overwrites nothing')
  .option('--owner <account>', 'the GitHub account that holds your copy of dejabug')
  .action(async (options: InitOptions) => (await import('./commands/init.js')).init(options));

diagnosingCommand('diagnose')
  .description('diagnose one report; writes nothing to GitHub')
  .argument('<source>', "a file, - for standard input, or an issue's URL")
  .option('--title <text>', "the report's title")
  .option('--json', 'print JSON')
  .option('--explain', 'say why each entry that came near was taken or dropped')
  .action(async (source: string, options: DiagnoseFlags) =>
    (await import('./commands/diagnose.js')).diagnose(source, options),
  );

backlogCommand('backtest')
  .description('show what the bot would have said on past issues')
  .option('--json', 'print one diagnosis a line')
  .option('--html <file>', 'also write a report as one page')
  .action(async (source: string, options: BacktestOptions) =>
    (await import('./commands/backtest.js')).backtest(source, options),
  );

backlogCommand('mine')
  .description('list the recurring errors that no entry covers')
  .option('--json', 'print one group a line')
  .option('--draft <rank>', 'print the group of this rank as an entry to complete')
  .action(async (source: string, options: MineOptions) => (await import('./commands/mine.js')).mine(source, options));

const catalogue = program.command('catalogue').description('check and browse entries');
catalogue
  .command('check')
  .description('validate entries and run their examples')
  .argument('[paths...]', 'files or folders; the built-in catalogue if there is none, and no --config')
  .addOption(catalogueOption())
  .option('--config <file>', 'also check this dejabug.yml')
  .option('--json', 'print the problems as JSON')
  .action(async (paths: string[], options: CatalogueOptions) =>
    (await import('./commands/catalogue.js')).check(paths, options),
  );
catalogue
  .command('list')
  .description('list the entries')
  .argument('[text]', 'only those with this in their id, cause or title')
  .addOption(catalogueOption())
  .option('--json', 'print JSON')
  .action(async (text: string | undefined, options: CatalogueOptions) =>
    (await import('./commands/catalogue.js')).list(text, options),
  );
catalogue
  .command('show')
  .description('print an entry')
  .argument('<id>', 'as `catalogue list` shows it')
  .addOption(catalogueOption())
  .action(async (id: string, options: CatalogueOptions) => (await import('./commands/catalogue.js')).show(id, options));

program
  .command('playground')
  .description('serve a page for trying reports and entries; needs no credentials')
  .addOption(catalogueOption())
  .option('--port <port>', 'the port to listen on')
  .option('--host <host>', 'the address to listen on')
  .action(async (options: PlaygroundOptions) => (await import('./commands/playground.js')).playground(options));

program
  .command('serve')
  .description('run the GitHub App')
  .action(async () => (await import('./commands/serve.js')).serve());

program
  .command('action')
  .description('handle the event of a GitHub Actions workflow run')
  .action(async () => (await import('./commands/action.js')).action());

function complain(message: string): void {
  console.error(`dejabug: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 2);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof LimitError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
