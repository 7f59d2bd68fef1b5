import { afterAll, beforeAll, expect, test } from 'vitest';
import { PHONE, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { doStep } from '../learn/by-touch.js';
import { COURSES } from '../learn/teaching.js';
import { button, expectText } from '../support/app.js';

const open = usePages();
let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

const ONWARD = /^\s*(Next|Next lesson|Skip|Play a game)\s*$/;

test.each(Object.values(COURSES))(
  '$name, from Start to its game, by touch',
  async ({ name, lessons }) => {
    const page = await open(PHONE);
    await page.goto(`${server.url}/#/learn/${name}`);
    await page.getByRole('link', { name: 'Start' }).tap();
    const steps = lessons.flatMap((lesson) => lesson.steps);
    for (const step of steps) {
      // Its opponent plays by chance; test/learn/lessons.test.ts plays it out.
      if (step.task.kind === 'first-capture') await expectText(page.locator('.task'), step.say.en);
      else await doStep(page, step);
      await button(page, ONWARD).tap();
    }
    await expect.poll(() => page.url()).toMatch(name === 'blockgo' ? /exercises$/ : /#\/play\//);
    await page.goto(`${server.url}/#/learn/${name}`);
    const played = lessons.filter(({ id }) => id !== 'first-capture');
    await expectText(page.locator('.tally'), `${played.length} of`);
  },
);
