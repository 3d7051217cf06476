import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Chance } from '#shared/chance.ts';
import { range, sum } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import { parseCommand } from './commands';
import { ocaClass } from './game';
import { classSetupOf, Lesson, simulate } from './lessons.testing';
import { answersOf } from './marking';
import { apply, winnersOf } from './rules';
import { stateSchema } from './schemas';
import { teamForNewcomer } from './teams';
import { view } from './view';

const lessonOf = (members, changes = {}, count = 4) => new Lesson(classSetupOf({ members, ...changes }, count));
const points = (lesson) => lesson.standings.map((standing) => standing.points);
const seen = (lesson, viewer) => view(lesson.setup, lesson.state, viewer);
const typed = (answer, more = {}) => [{ text: '¿Cuál es?', answers: [answer], wrong: [], difficulty: null, ...more }];

describe('points', () => {
  it('a team gets the share of its members who were right: 4 of 7 beat 1 of 4', () => {
    const lesson = lessonOf([0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1]).teach('ask');
    lesson.answer(0, 1, 1, 2, 0, 0, 0, 0, 1, 1, 2).teach('reveal');
    expect(points(lesson)).toEqual([0, 0]);
    expect(points(lesson.teach('move'))).toEqual([25, 57]);
  });

  it('silence is a wrong answer, unless the device is away; an answer counts even if it is away by then', () => {
    const lesson = lessonOf([0, 0, 1, 1, 1]).teach('ask').answer(0, null, 0, null, 1);
    lesson.play('host', { type: 'reveal', absent: [3, 4] }).teach('move');
    expect(points(lesson)).toEqual([50, 50]);
    expect(answersOf(lesson.setup, lesson.state).map(({ seat, given }) => [seat, given])).toEqual([
      [0, 'bien 1'],
      [1, null],
      [2, 'bien 1'],
      [4, 'mal 1'],
    ]);
  });

  it('a latecomer counts for the open question only by answering it', () => {
    const lesson = lessonOf([0, 1]).teach('ask');
    [0, 1].forEach((team) => lesson.play('clock', { type: 'admit', team }));
    expect(points(lesson.answer(0, 0, null, 1).teach('reveal', 'move'))).toEqual([100, 50]);
  });

  it('the last answer sent is the one that counts', () => {
    expect(points(lessonOf([0, 1]).teach('ask').answer(1, 0).answer(0, 1).teach('reveal', 'move'))).toEqual([100, 0]);
  });

  it('the question after a goose is worth 130, even past a skipped one, and the next 100 again', () => {
    const lesson = lessonOf([0, 1], {}, 12);
    range(3).forEach(() => lesson.teach('ask').answer(0, 1).teach('reveal', 'move'));
    expect(lesson.standings[0]).toMatchObject({ from: 6, square: 9, goose: true });
    lesson.teach('ask', 'skip').answer(0, 0).teach('reveal', 'move');
    expect(points(lesson)).toEqual([430, 100]);
    expect(points(lesson.teach('ask').answer(0, 0).teach('reveal', 'move'))).toEqual([530, 200]);
  });

  it('a team with one more right answer wins, wherever the geese fell', () => {
    const answers = fc.array(fc.tuple(fc.nat(1), fc.nat(1)), { minLength: 1, maxLength: 25 });
    const property = fc.property(answers, (rounds) => {
      const lesson = lessonOf([0, 1], {}, rounds.length);
      rounds.forEach((round) =>
        lesson
          .teach('ask')
          .answer(...round)
          .teach('reveal', 'move'),
      );
      const [lead, [first, second]] = [sum(rounds.map(([a, b]) => b - a)), points(lesson.teach('ask'))];
      expect(lesson.state).toMatchObject({ phase: 'over', markings: { length: rounds.length } });
      expect(lead === 0 ? 0 : Math.sign(first - second)).toBe(Math.sign(lead));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('a team that is right 75% of the time nearly always beats a larger one at 50%', () => {
    const chance = Chance.fromSeed(1);
    const games = range(100).map(() =>
      simulate(
        [
          { size: 1, knows: 0.75 },
          { size: 4, knows: 0.5 },
        ],
        chance,
      ),
    );
    expect(games.filter(([, weaker]) => weaker.place === 2).length).toBeGreaterThanOrEqual(85);
  });

  it('teams with the same points share a place', () => {
    const lesson = lessonOf([0, 1, 2], { teams: 3 }, 1).teach('ask').answer(0, 1, 0).teach('reveal', 'move', 'ask');
    expect(lesson.standings.map(({ place }) => place)).toEqual([1, 3, 1]);
    expect(translate(winnersOf(lesson.standings), 'es')).toBe('¡Ganan el equipo rojo y el equipo azul!');
    expect(ocaClass.results(lesson.setup, lesson.state).map(({ outcome }) => outcome)).toEqual([
      'draw',
      'lost',
      'draw',
    ]);
  });
});

describe('kinds of question', () => {
  const marks = (questions, ...responses) => {
    const lesson = lessonOf(
      responses.map(() => 0),
      { questions, strict: true },
    );
    lesson
      .teach('ask')
      .answer(...responses)
      .teach('reveal');
    return answersOf(lesson.setup, lesson.state).map(({ right }) => right);
  };

  it('several options are right only all together', () => {
    const questions = typed('a', { answers: ['a', 'c'], wrong: ['b'], options: ['a', 'b', 'c'], several: true });
    expect(marks(questions, [0, 2], [0], [0, 1, 2], [1, 2])).toEqual([true, false, false, false]);
  });

  it('a number is right up to the edge of its margin, with its own unit or none', () => {
    const questions = typed('9,8 m', { number: { value: 9.8, tolerance: 0.1, unit: 'm' } });
    const given = {
      '9,7': true,
      '9.9 m': true,
      '9,8 metros': true,
      '9,69': false,
      '9,8 cm': false,
      '-9,8': false,
      m: false,
    };
    expect(marks(questions, ...Object.keys(given))).toEqual(Object.values(given));
  });

  it.each([['texto'], [[3]], [[0, 1]], [[1, 1]]])('%j is no answer to a question with one right option', (response) => {
    expect(() => lessonOf([0]).teach('ask').answer(response)).toThrow('unsuited');
  });
});

describe('the teacher', () => {
  it('overrules for everyone who gave that answer, in any capitals, and can take it back', () => {
    const lesson = lessonOf([0, 0, 1, 1], { questions: typed('Cordillera'), strict: true }).teach('ask');
    lesson.answer('sierra', 'monte', 'SIERRA', 'cordiyera').teach('reveal');
    expect(answersOf(lesson.setup, lesson.state).map(({ given }) => given)).toEqual([
      'sierra',
      'monte',
      'SIERRA',
      'cordiyera',
    ]);
    const [close, commonest] = seen(lesson, 'host').teacher.answers;
    expect([close, commonest]).toMatchObject([
      { text: 'cordiyera', close: true },
      { text: 'sierra', count: 2 },
    ]);
    lesson.play('host', { type: 'overrule', answer: commonest.index, right: true }).teach('move');
    expect(points(lesson)).toEqual([50, 50]);
    lesson.teach('back').play('host', { type: 'overrule', answer: commonest.index, right: false }).teach('move');
    expect(points(lesson)).toEqual([0, 0]);
  });

  it('skips a question before or after its answer is shown, and it counts for nobody', () => {
    const lesson = lessonOf([0, 1], {}, 2).teach('ask').answer(0, 1).teach('skip');
    expect(seen(lesson, { seat: 0 })).toMatchObject({ question: 1, pupil: { response: null } });
    lesson.answer(0, 1).teach('reveal', 'skip');
    expect([lesson.state.phase, points(lesson), answersOf(lesson.setup, lesson.state)]).toEqual(['over', [0, 0], []]);
  });

  it('ticks teams when there are no devices, and a question left half ticked is not reported', () => {
    const lesson = lessonOf([], { devices: 'none', teams: 3 }).teach('ask', 'reveal');
    [0, 2].forEach((team) => lesson.play('host', { type: 'tick', team, right: true }));
    expect(answersOf(lesson.setup, lesson.state)).toEqual([]);
    lesson
      .teach('move', 'back')
      .play('host', { type: 'tick', team: 0, right: false })
      .teach('move', 'ask', 'reveal', 'finish');
    expect(points(lesson)).toEqual([0, 0, 100]);
    expect(answersOf(lesson.setup, lesson.state).map(({ right }) => right)).toEqual([false, false, true]);
  });

  it('pauses the timer, which closes the question and reveals nothing', () => {
    const lesson = lessonOf([0], { seconds: 20 }).teach('ask');
    const timer = () => ocaClass.timer(lesson.setup, lesson.state);
    expect(timer().ms).toBe(20_000);
    lesson.play('host', { type: 'pause', leftMs: 7000 });
    expect(timer()).toBeNull();
    expect(lesson.teach('resume') && timer().ms).toBe(7000);
    lesson.play('clock', timer().action);
    expect([timer(), seen(lesson, 'host').solution]).toEqual([null, null]);
    expect(() => lesson.answer(0)).toThrow('tooLate');
  });

  it.each(['reveal', 'skip', 'finish', 'timeUp'])('alone may %s', (type) => {
    expect(() => lessonOf([0]).teach('ask').play({ seat: 0 }, { type })).toThrow('notYourSeat');
  });

  it('goes on by typing, and a pupil answers by typing', () => {
    const lesson = lessonOf([0]).teach('ask');
    expect(parseCommand('Siguiente', seen(lesson, 'host')).value.actions).toEqual([{ type: 'reveal' }]);
    expect(parseCommand('b', seen(lesson, { seat: 0 })).value.actions).toEqual([
      { type: 'answer', question: 0, response: [1] },
    ]);
    expect(parseCommand('z', seen(lesson, { seat: 0 })).ok).toBe(false);
  });
});

describe('teams', () => {
  const dealt = ({ setup, state }, away = [], gone = []) =>
    teamForNewcomer(
      setup,
      state,
      state.members.map((_, seat) => (gone.includes(seat) ? null : away.includes(seat) ? 'away' : 'here')),
    );

  it('a newcomer goes to the team with the fewest present, but not alone to the start once the race is on', () => {
    const lesson = lessonOf([0, 0, 1], { teams: 3 });
    expect(dealt(lesson)).toBe(2);
    lesson.teach('ask', 'reveal');
    expect([dealt(lesson), dealt(lesson, [0, 1])]).toEqual([1, 0]);
  });

  it('a team’s own device goes to a team that has none, even if another’s is asleep', () => {
    expect(dealt(lessonOf([0, 1], { teams: 3, devices: 'team' }).teach('ask', 'reveal'), [0])).toBe(2);
  });

  it('latecomers open other teams while one races alone', () => {
    expect(dealt(lessonOf([0], { teams: 3 }).teach('ask', 'reveal'))).toBe(1);
  });

  it('a team whose device was removed takes the next one, and until then does not race', () => {
    const lesson = lessonOf([0, 1], { teams: 3, devices: 'team' }).teach('ask');
    lesson.play('host', { type: 'reveal', absent: [0] });
    expect([dealt(lesson, [], [0]), lesson.standings.map(({ team }) => team)]).toEqual([0, [1]]);
  });

  it('a pupil may pick only if the teacher allows it, and only before their first question', () => {
    const pick = (lesson) => lesson.play({ seat: 0 }, { type: 'pick', team: 1 });
    expect(pick(lessonOf([0], { picking: true })).state.members).toEqual([1]);
    expect(() => pick(lessonOf([0]))).toThrow('teamIsSet');
    expect(() => pick(lessonOf([0], { picking: true }).teach('ask', 'reveal'))).toThrow('teamIsSet');
  });

  it('points stay with the team that earned them when a pupil is moved', () => {
    const lesson = lessonOf([0, 1]).teach('ask').answer(0, 1).teach('reveal', 'move');
    expect(points(lesson.play('host', { type: 'assign', seat: 0, team: 1 }))).toEqual([100, 0]);
  });
});

it('an answer that arrives late never counts for the next question', () => {
  const lesson = lessonOf([0]).teach('ask', 'skip');
  expect(() => lesson.play({ seat: 0 }, { type: 'answer', question: 0, response: [0] })).toThrow('tooLate');
});

it('nobody sees the key or the explanation before the reveal, and no pupil ever sees another’s answer', () => {
  const lesson = lessonOf([0, 1], { questions: typed('secreto', { explanation: 'porque' }) })
    .teach('ask')
    .answer('uno', 'dos');
  expect(JSON.stringify(['host', 'spectator', { seat: 0 }].map((viewer) => seen(lesson, viewer)))).not.toMatch(
    /secreto|porque|dos/,
  );
  const own = JSON.stringify(seen(lesson.teach('reveal'), { seat: 0 }));
  expect([/secreto.*porque.*uno/.test(own), own.includes('dos')]).toEqual([true, false]);
});

it('any actions at all leave a state that can be stored and shown', () => {
  const small = fc.nat(3);
  const types =
    'ask ask reveal reveal move move back skip pause resume answer answer pick admit timeUp tick overrule assign';
  const move = fc.record({
    type: fc.constantFrom(...types.split(' ')),
    team: small,
    seat: small,
    answer: small,
    right: fc.boolean(),
  });
  const property = fc.property(
    fc.constantFrom('pupil', 'none'),
    fc.array(move, { maxLength: 80, size: 'max' }),
    (devices, moves) => {
      const { setup, state: first } = lessonOf([], { devices, teams: 3, picking: true, seconds: 5 });
      moves.reduce((state, action) => {
        const byPupil = ['answer', 'pick'].includes(action.type) && action.seat < state.members.length;
        const by = byPupil ? { seat: action.seat } : ['admit', 'timeUp'].includes(action.type) ? 'clock' : 'host';
        const step = apply(setup, state, { ...action, question: state.markings.length, response: [action.answer] }, by);
        const next = step.ok ? step.state : state;
        expect(stateSchema(setup).parse(next)).toEqual(next);
        expect(ocaClass.picture(view(setup, next, 'host'))).toContain('<svg');
        return next;
      }, first);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
