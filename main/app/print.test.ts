import { expect, test } from 'vitest';
import { openTestApp } from './app.testing';

test('the paper is the usual one in the system’s region, until another is chosen', async () => {
  const app = await openTestApp();
  const paperIn = ({ main, ask }, region) => {
    main.deps.desktop.region = () => region;
    return ask('print:paper', {});
  };
  expect([await paperIn(app, 'ES'), await paperIn(app, 'MX'), await paperIn(app, '')]).toEqual(['A4', 'Letter', 'A4']);
  await app.ask('print:choosePaper', { paper: 'A4' });
  await app.main.close();
  expect(await paperIn(await openTestApp(app.home), 'US')).toBe('A4');
});
