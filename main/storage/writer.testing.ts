// The process that the crash test kills. It plays, registers and closes games without pause, and prints each thing
// once the app has reported it as saved.
import { writeSync } from 'node:fs';
import { App } from '#main/app/app.ts';
import { connect } from '#main/app/connect.ts';
import { connect4Service } from '#main/games/connect4/service.ts';
import { Chance } from '#shared/chance.ts';

async function write(home: string, round: number) {
  const chance = Chance.fromSeed(round);
  const nothing = () => undefined;
  const main = await App.open({
    folders: { home },
    services: [connect4Service],
    locales: [],
    logError: console.error,
  });
  const connection = connect(main, { role: 'owner', seats: null, send: nothing });
  const ask = async (name, request) => (await connection.ask(name, request)).value;
  const report = (fact) => writeSync(1, `${JSON.stringify(fact)}\n`);
  report({ ready: true });

  for (let turn = 0; ; turn++) {
    if (chance.happens(0.3)) {
      await main.matches.closeAll();
      await ask('players:register', { name: `${round} ${turn}`, password: '' });
      report({ player: main.owner });
    }
    const [unfinished] = (await ask('library:list', { only: 'unfinished', offset: 0, limit: 1 })).items;
    const choices = { options: { columns: 5, rows: 4, first: 0 }, seats: [{ kind: 'person' }, { kind: 'person' }] };
    await (unfinished
      ? ask('match:resume', { matchId: unfinished.id })
      : ask('match:start', { game: 'connect4', choices }));
    const { match } = connection;
    for (let moves = chance.between(1, 14); moves > 0; moves--) {
      match.act(connection, { type: 'drop', column: chance.between(0, 4) });
      if (await match.save.log.sync()) {
        report({ owner: main.owner, match: match.id, notation: match.state.notation });
      }
    }
    void main.matches.closeAll();
  }
}

void write(process.argv[2], Number(process.argv[3]));
