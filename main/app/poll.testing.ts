import { botJob } from '#main/worker/bot-job.ts';
import { accept } from '#shared/contract/game.ts';
import { ok, refuse } from '#shared/result.ts';
import { messages } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';

const say = messages({
  poll: { es: 'Votación', en: 'Poll' },
  voted: { es: '{player} ha votado.', en: '{player} voted.' },
  yourVote: { es: 'Has votado {vote}.', en: 'You voted {vote}.' },
  closed: { es: 'Se acabó el tiempo.', en: 'Time is up.' },
  no: { es: 'No.', en: 'No.' },
});

const rounds = 2;
export const pollMs = 60_000;

const nextRound = ({ round, votes, counted }) => ({
  round: round + 1,
  votes: votes.map(() => null),
  counted: counted + votes.filter((vote) => vote !== null).length,
});

/** A game for tests, in which every seat votes at once and in secret, until all have or the host or the clock closes it. */
export const poll = {
  id: 'poll',
  title: say('poll'),
  rulesVersion: 1,
  schemas: {
    setup: z.object({}),
    state: () => z.object({ round: z.int(), votes: z.array(z.int().nullable()), counted: z.int() }),
    action: z.union([z.object({ vote: z.int() }), z.literal('close')]),
  },
  seats: { fewest: 2, most: 40 },
  levels: { any: say('poll') },
  start: (_setup, seats) => ({ round: 0, votes: seats.map(() => null), counted: 0 }),
  awaited: ({ round, votes }) => (round === rounds ? [] : votes.flatMap((vote, seat) => (vote === null ? [seat] : []))),
  round: ({ round }) => String(round),
  timer: () => ({ ms: pollMs, action: 'close' }),
  hostMay: (action) => action === 'close',
  apply(_setup, state, action, by) {
    if (action === 'close') {
      return typeof by === 'object' ? refuse(say('no')) : accept(nextRound(state), say('closed'));
    }
    const voted = { ...state, votes: state.votes.with(by.seat, action.vote) };
    const events = [say('voted', { player: by }), { ...say('yourVote', action), to: [by] }];
    return accept(voted.votes.includes(null) ? voted : nextRound(voted), ...events);
  },
  view: (_setup, { round, votes, counted }, viewer) => ({ round, counted, own: votes[viewer.seat] ?? null }),
  results: (_setup, { round, votes }) =>
    round === rounds ? votes.map(() => ({ outcome: 'draw', score: null, assisted: false })) : null,
  undo: ({ played }) => (played.length > 0 ? ok({ rewindTo: played.length - 1 }) : refuse(say('no'))),
  parseCommand: (line) => ok(line === 'undo' ? { kind: 'undo' } : { kind: 'act', actions: [{ vote: Number(line) }] }),
  bot: (_view, { seed }) => [{ vote: seed }],
  progress: () => say('poll'),
  picture: () => '<svg/>',
  statistics: { category: () => 'poll', categoryName: () => say('poll'), records: [] },
};

export const pollService = { game: poll, bot: botJob(poll) };
