import { claimFiles } from '#main/games/claim.ts';
import type { GameService } from '#main/games/service.ts';
import { isSaveFile, readSaveFile } from '#main/saves/exchange.ts';
import { itemAt } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Reading } from '#shared/text/user-file.ts';

/** What the app would make of these files. Of a save it gives what a player could see, and so no answers. */
export async function checkFiles(
  services: readonly GameService[],
  paths: readonly string[],
  choices: ReadChoices = {},
  homes: readonly string[] = [],
): Promise<Reading<unknown> & { kind: string }> {
  const path = itemAt(paths, 0);
  if (!(await isSaveFile(path))) {
    const { reader, files } = await claimFiles(services, paths, choices);
    return reader.check(files, choices);
  }
  const { data, warnings } = await readSaveFile(path, { games: services.map(({ game }) => game), homes });
  const record = data.value;
  const { game, name, timeline } = record;
  const state = unwrap(record.stateAt(timeline.step));
  const summary = {
    game: game.id,
    name,
    actions: timeline.step,
    results: record.resultsIn(state),
    view: game.view(record.header.setup, state, 'host'),
  };
  return { kind: 'save', data: summary, warnings };
}
