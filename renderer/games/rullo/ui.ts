import { sayKey } from '#renderer/kit/messages.ts';
import { melody, type Sound } from '#renderer/kit/sound.ts';
import type { GameUi } from '#renderer/match/game-ui.ts';
import { rullo } from '#shared/games/rullo/game.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction, RulloOptions } from '#shared/games/rullo/schemas.ts';
import { describeBoard } from './describe';
import { say } from './messages';
import { NewGame } from './new-game';
import { Play } from './play';
import { Rules } from './rules';

/** A heavy tile: a knock, and a note that falls as it sinks or rises as it comes back. */
const thock = (hz: number, toHz: number): Sound => [
  { hz, toHz, ms: 130, gain: 0.6 },
  { hz: 1100, ms: 30, wave: 'noise', gain: 0.3 },
];
const latch = (pitches: number[]) => melody(pitches, 55, { ms: 28, wave: 'noise', gain: 0.5 });
const chime = (...pitches: number[]) => melody(pitches, 80, { at: 60, ms: 320, gain: 0.22 });

export const rulloUi: GameUi<RulloOptions, RulloView, RulloAction> = {
  game: rullo,
  Play,
  NewGame,
  Rules,
  describe: ({ view }) => describeBoard(view),
  // The whole puzzle is one turn, so no quick input is lost.
  turnOf: () => 0,
  sounds: {
    switchedOff: thock(260, 130),
    switchedOn: thock(190, 330),
    solverOff: thock(260, 130),
    solverOn: thock(190, 330),
    locked: latch([3400, 2100]),
    unlocked: latch([2100, 3400]),
    lineLocked: latch([3400, 2700, 2100]),
    lineUnlocked: latch([2100, 2700, 3400]),
    lineLocksUndone: latch([2100, 2700, 3400]),
    lineMet: chime(784, 1175),
    sums: chime(660),
    nudged: chime(587),
    hinted: chime(587, 740, 880),
    locksRight: chime(659, 988),
    locksWrong: chime(330, 277),
    marksRight: chime(659, 988),
    marksWrong: chime(330, 277),
    lifted: chime(440, 660),
    solverStarted: chime(392, 523),
    solverStopped: chime(523, 392),
  },
  keys: [
    { keys: [sayKey('arrows')], does: say('keyArrows') },
    { keys: [sayKey('space')], does: say('keySwitch') },
    { keys: [sayKey('enter')], does: say('keyLock') },
    { keys: ['L'], does: say('keyLockLines') },
    { keys: ['M'], does: say('keyLockMode') },
    { keys: ['Y'], does: say('keySums') },
    { keys: ['X'], does: say('keySolve') },
    { keys: ['H'], does: say('keyHint') },
    { keys: ['F'], does: say('follow') },
    { keys: ['C'], does: say('keyCheck') },
    { keys: ['N'], does: say('keyNext') },
    { keys: ['Esc'], does: say('keyLeave') },
  ],
  commandBox: { always: false, example: say('example') },
  undoable: true,
};
