import type { Command } from 'commander';
import type { Terminal } from '#main/games/terminal.ts';
import { readSaveFile } from '#main/saves/exchange.ts';
import { namedAnswers } from '#shared/games/oca/report/results.ts';
import { say } from './messages';
import { readReport } from './read-report';

/** It takes no lock and writes nothing, so it can read a game that the app is playing. */
export function addReportCommand(oca: Command, terminal: Terminal): void {
  oca
    .command('report')
    .description(terminal.words(say('reportCommand')))
    .argument('<save>', terminal.words(say('saveHelp')))
    .action((path: string) =>
      terminal.play(async ({ library }) => {
        const { data, warnings } = await readSaveFile(path, library);
        const { report } = readReport({ record: data.value, text: data.text }, terminal.language);
        warnings.forEach(terminal.tell);
        terminal.print(JSON.stringify({ answers: namedAnswers(report) }));
      }),
    );
}
