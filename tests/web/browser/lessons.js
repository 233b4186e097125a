// Every lesson can be solved by clicks.

import assert from 'node:assert/strict';
import { phone, visit } from './support.js';

visit('a newcomer goes through every course, and then plays', async (you) => {
  await you.arrive();
  const lessons = await you.ask('lessons', {});
  await you.press('Learn the rules');
  await you.see(lessons[0].en.title);
  await you.press('Show me');
  assert.equal(await you.marked('doomed'), 'c4 c6 d1 d5 e6');

  for (const variant of new Set(lessons.map((lesson) => lesson.variant))) {
    await you.page.check(`[name=course][value=${variant}]`);
    const course = lessons.filter((lesson) => lesson.variant === variant);
    for (const lesson of course) {
      await you.see(lesson.en.task);
      await you.gesture(lesson.solutions[0]);
      await you.see(`Right! ${lesson.en.moral}`);
      if (lesson !== course.at(-1)) await you.press('Next');
    }
  }
  await you.press('Play a game');
  await you.submit();
  await you.see(/Dynamo chess/);
  await you.see('Your move');
});

visit(
  'a wrong move in a lesson is told why it fails, and a reload keeps the lesson',
  async (you) => {
    await you.arrive();
    await you.press('Learn the rules');
    // A drawn ending, in which no machine is fast enough to find a refutation.
    await you.press('Lesson 3');
    await you.see('There is no check');
    await you.gesture('e1e2');
    await you.see('not the move asked for');
    await you.press('Lesson 4');
    await you.see('A blast takes no sides');
    await you.reload();
    await you.gesture('g3c3');
    await you.see('The blast removes 3 men. White’s king is gone. That loses the game.');
    await you.press('Lesson 3');
    await you.see('There is no check');
    await you.gesture('b5a4');
    await you.see('That loses: Black answers Rxe1');
  },
);

visit(
  'on a phone, the first dialog and the verdict on a lesson are in sight',
  async (you) => {
    await you.arrive();
    for (const part of ['dialog h2', 'dialog .primary']) await you.assertInSight(part);
    await you.page.check('[name=variant][value=freedynamo]');
    await you.press('Learn the rules');
    await you.seeMovesOffered();
    await you.see('Two distances');
    for (const square of ['d2', 'd3', 'd7', 'd5']) await you.square(square).tap();
    await you.see('Right!');
    await you.assertBesideBoard('.verdict');
  },
  phone(360, 560),
);

visit('a course that is chosen during another is the one that begins', async (you) => {
  await you.arrive();
  await you.press('Learn the rules');
  await you.seeMovesOffered();
  await you.menu('New game');
  await you.page.check('dialog [name=variant][value=dynamo]');
  await you.press('Learn the rules');
  await you.page.locator('[name=course][value=dynamo]:checked').waitFor();
});
