import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '#shared/lists.ts';
import { buildFolder } from '../scripts/project.mjs';
import { axeFaults } from './support/axe';
import { forward, goOn, projector, stepTo } from './support/class';
import { editorOf, lesson, writeQuestions } from './support/editor';
import type { LaunchedApp } from './support/launch';
import type { Phone } from './support/phones';
import { checkPhone, connection, expect, tap, test } from './support/room';
import { button, gameRoot, resize } from './support/test';
import { textFaults } from './support/text-faults';
import { atRest } from './support/tours/tour';

/** From the home screen of an empty library to the class's options, with five questions written for three teams. */
async function prepareLesson(host: LaunchedApp): Promise<void> {
  const { page } = host;
  await resize(host, 1024, 768);
  await button(page, 'For the class').click();
  await button(page, 'Write questions').click();
  await writeQuestions(host, 'Friday');
  await button(editorOf(page), 'Done').click();
  await expect(page.getByRole('spinbutton', { name: 'How many' })).toHaveValue('5');
  await page.getByRole('switch', { name: 'In the pack’s order' }).check();
  await page.getByRole('spinbutton', { name: 'Teams' }).fill('3');
}

async function checkProjector({ page }: LaunchedApp, screen: string): Promise<void> {
  await atRest(page);
  if (process.env.RECREO_PICTURES) {
    await page.screenshot({ path: `${process.env.RECREO_PICTURES}/lesson-${screen}.png` });
  }
  expect.soft([...(await axeFaults(page)), ...(await page.evaluate(textFaults))], screen).toEqual([]);
}

/** What `recreo oca report` prints for the folder's one save. */
function reported({ home }: LaunchedApp) {
  const saves = join(home, 'players', 'guest', 'saves');
  const [save] = readdirSync(saves).filter((name) => name.endsWith('.recreo'));
  const args = [join(buildFolder, 'cli.cjs'), 'oca', 'report', join(saves, save), '--lang', 'en'];
  return JSON.parse(
    execFileSync(process.execPath, args, { env: { ...process.env, RECREO_HOME: home }, encoding: 'utf8' }),
  ).answers;
}

const teams = ['Red team', 'Yellow team', 'Blue team'];
const podium = (page: Page) => page.getByRole('list', { name: 'Podium' }).getByRole('listitem');

/** By question: a right answer, and two wrong ones. */
const given = [
  ['A goose', 'A duck', 'A swan'],
  ['False', 'True', 'True'],
  ['CO2', '=1+1', '<b>oxygen</b>'],
  ['corazón', 'corazon', 'alma'],
  ['9.85', '10', '9'],
];

async function send(phone: Phone, question: number, answer: string): Promise<void> {
  const { page } = phone;
  await expect(page.getByRole('heading', { name: lesson[question].text })).toBeVisible();
  if (question < 2) {
    await tap(phone, button(page, answer));
  } else {
    await page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
    await page.keyboard.press('Enter');
  }
  await expect(page.locator('.class-sent.right')).toContainText(answer);
}

test('a lesson is written and played on twelve devices, through a latecomer, a reload and a killed host', async ({
  party,
}) => {
  test.slow();
  await prepareLesson(await party.start());
  await button(party.host.page, 'Form the teams').click();
  const names = ['=SUM(A1)', '<img src=x>', ...range(10).map((number) => `Pupil ${number + 3}`)];
  const phones: Phone[] = [];
  for (const name of names.slice(0, -1)) {
    phones.push(await party.join(name, { insecure: phones.length === 0 }));
  }
  await expect(party.host.page.locator('.class-members > li')).toHaveCount(11);
  await checkProjector(party.host, 'teams');
  await checkPhone(phones[0], 'class-team');
  await button(party.host.page, 'Start').click();

  const sent = [];
  for (const [question, { text }] of lesson.entries()) {
    await expect(party.host.page.getByRole('heading', { name: text })).toBeVisible();
    if (question === 1) {
      phones.push(await party.join(names[11]));
    }
    // All of the red team know it, half of the yellow, and one of the blue.
    const choiceOf = (seat: number) => (seat % 3 === 0 || [1, 2, 4].includes(seat) ? 0 : 1 + (seat % 2));
    const answer = async (seats: number[]) => {
      await Promise.all(seats.map((seat) => send(phones[seat], question, given[question][choiceOf(seat)])));
    };
    const seats = range(phones.length);
    await answer(seats.slice(0, 6));
    if (question === 0) {
      await expect(phones[0].page.getByRole('img', { name: 'A path with white birds on it' })).toBeVisible();
      await checkPhone(phones[0], 'class-options');
      await checkProjector(party.host, 'question');
    } else if (question === 2) {
      await phones[3].page.reload();
      await expect(phones[3].page.locator('.class-sent.right')).toContainText('CO2');
    } else if (question === 3) {
      await party.killAndResume();
      await resize(party.host, 1024, 768);
      await Promise.all(phones.map((phone) => expect(connection(phone)).toHaveText('Connected')));
      await expect(party.host.page.getByText('6 of 12 have answered')).toBeVisible();
    } else if (question === 4) {
      await checkPhone(phones[0], 'class-number');
    }
    await answer(seats.slice(6));

    const { page } = party.host;
    await expect(page.getByText(`${seats.length} of ${seats.length} have answered`)).toBeVisible();
    await goOn(page, 'revealed');
    await expect(page.locator('.class-tally')).toHaveText(`7 right${seats.length - 7} wrong`);
    await expect(projector(page)).not.toContainText(/Pupil|SUM|img|oxygen/);
    await expect(phones[5].page.locator('.class-verdict')).toContainText('Not this time');
    if (question === 0) {
      await checkProjector(party.host, 'answer');
      await checkPhone(phones[5], 'class-verdict');
    } else if (question === 3) {
      // With the remote alone, "corazon" is counted as right.
      await stepTo(button(page, /^Review/));
      await forward(page);
      await checkProjector(party.host, 'review');
      await stepTo(button(page, /^corazon/));
      await forward(page);
      await expect(page.locator('.class-tally')).toHaveText('9 right3 wrong');
      await page.keyboard.press('Escape');
    }
    sent.push(
      ...seats.map((seat) => {
        const answered = given[question][choiceOf(seat)];
        const right = choiceOf(seat) === 0 || answered === 'corazon';
        return { question: text, player: names[seat], team: teams[seat % 3], given: answered, right };
      }),
    );
    await goOn(page, 'moving');
    if (question === 1) {
      await checkProjector(party.host, 'board');
    }
    await goOn(page, question < 4 ? 'asking' : 'over');
  }

  const { page } = party.host;
  await expect(podium(page)).toHaveText([/1stRed team/, /2ndYellow team/, /3rdBlue team/]);
  await expect(gameRoot(phones[0].page)).toHaveAttribute('data-outcome', 'won');
  await expect(gameRoot(phones[11].page)).toHaveAttribute('data-outcome', 'lost');
  await checkProjector(party.host, 'podium');
  await checkPhone(phones[0], 'class-end');
  expect(reported(party.host)).toEqual(sent);
  await button(page, 'Show the report').click();
  await expect(page.getByRole('dialog')).toContainText('<b>oxygen</b>');
  await checkProjector(party.host, 'report');
});

test('the same lesson with no devices is run by a presenter’s remote, and a held key goes on once', async ({
  open,
}) => {
  const host = await open({ renderer: 'canvas', motion: 'reduced' });
  const { page } = host;
  await prepareLesson(host);
  await page.getByRole('radio', { name: 'No devices' }).check();
  await button(page, 'Form the teams').click();
  await expect(projector(page)).toHaveAttribute('data-phase', 'gathering');
  await expect(page.locator('[data-room-url]')).toHaveCount(0);

  for (const _ of range(8)) {
    await page.keyboard.down('PageDown');
    await page.waitForTimeout(100);
  }
  await page.keyboard.up('PageDown');
  await expect(projector(page)).toHaveAttribute('data-phase', 'asking');
  await page.keyboard.press('b');
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(page.getByRole('heading', { name: lesson[0].text })).toBeHidden();
  await checkProjector(host, 'paused');
  await forward(page);

  // The last question is skipped.
  const ticks = [[0, 1], [1], [0, 1, 2], []];
  for (const [question, right] of ticks.entries()) {
    await expect(page.getByRole('heading', { name: lesson[question].text })).toBeVisible();
    await goOn(page, 'revealed');
    for (const team of right) {
      await stepTo(button(page, teams[team]));
      await forward(page);
      await expect(button(page, teams[team])).toHaveAttribute('aria-pressed', 'true');
    }
    if (question === 0) {
      await checkProjector(host, 'ticks');
    }
    await goOn(page, 'moving');
    await goOn(page, 'asking');
  }
  await stepTo(button(page, 'Skip'));
  await goOn(page, 'over');

  await expect(podium(page)).toHaveText([/1stYellow team330/, /2ndRed team200/, /3rdBlue team100/]);
  expect(reported(host)).toEqual(
    ticks.flatMap((right, question) =>
      teams.map((team, index) => ({
        question: lesson[question].text,
        player: null,
        team,
        given: null,
        right: right.includes(index),
      })),
    ),
  );
});
