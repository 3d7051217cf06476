import { expect, test } from 'vitest';
import { parseSeats } from './seats';

test.each(['cpu:expert', 'cpu:Foreman', 'Máquina:CAPATAZ'])('a level goes by its id or either name: %s', (typed) => {
  expect(parseSeats(typed, 'classic')).toEqual([{ kind: 'computer', level: 'expert' }]);
});
