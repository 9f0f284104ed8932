import type { Page } from 'playwright-core';
import { COUNTDOWN_MS } from '../../../server/game/round/starting.ts';
import { button, guessAll, heading, join, play, skipCountdown, type Scene } from '../actions.ts';

const LONGEST = {
  word: 'condensation',
  clue: 'What happens when warm, damp air meets a cold window, and the vapour in it turns back into tiny drops of liquid water',
};

/** A pupil's and the teacher's screens, from private names through the longest and shortest words to the report. */
export const lesson: Scene = async (site, show) => {
  const words = [LONGEST, 'precipitates', { word: 'ice', clue: 'Frozen water' }];
  const room = await site.room({ words, rounds: 3, maxGuesses: 8, privateNames: true, bots: ['easy'] });
  const teacher = await site.page(`/r/${room.code}`, room);
  await join(teacher, 'Teacher');
  const desk = await site.player(room.code, 'Teacher', room.token);
  await desk.send('sit-out', { sitsOut: true });
  const others = await Promise.all([1, 2, 3].map((number) => site.player(room.code, `Pupil ${number}`)));

  const pupil = await site.page(`/r/${room.code}`);
  await pupil.getByText('Type your real name.').waitFor();
  await show('lesson-join', pupil);
  await join(pupil, 'Pupil 4');
  await pupil.getByText('Here you are').waitFor();
  await show('lesson-lobby', pupil);

  async function race(wrong: string) {
    await desk.start();
    await skipCountdown(site, pupil);
    for (const other of others) await guessAll(other, [wrong]);
    await play(pupil, wrong);
  }
  async function finish(answer: string) {
    site.clock.skip(COUNTDOWN_MS);
    await others[0]?.guess(answer);
    await play(pupil, answer);
    await desk.send('end-round', { round: desk.round });
    await button(pupil, 'Replay and coach').waitFor();
  }

  await race('condensasion');
  await show('lesson-twelve', pupil);
  await show('lesson-watch', teacher);
  await button(teacher, 'Pause').click();
  await heading(pupil, 'Paused');
  await show('lesson-paused', pupil);
  await show('lesson-paused-host', teacher);
  await button(teacher, 'Resume').click();
  await pupil.getByRole('note', { name: 'Clue' }).waitFor();
  await finish(LONGEST.word);
  await show('lesson-results', pupil);
  await button(pupil, 'Replay and coach').click();
  await pupil.getByText('The coach has no list').waitFor();
  await show('lesson-replay', pupil);
  await pupil.keyboard.press('Escape');

  await race('presipitates');
  await show('lesson-twelve-no-clue', pupil);
  await finish('precipitates');
  await race('ise');
  await show('lesson-three', pupil);
  await finish('ice');

  await teacher.setViewportSize({ width: 390, height: 844 });
  await button(teacher, 'Host tools').click();
  await showRealNames(teacher, 'Host tools');
  await show('lesson-real-names', teacher);
  await teacher.getByRole('dialog').getByRole('button', { name: 'Class report' }).click();
  await showRealNames(teacher, 'Class report');
  await show('lesson-report', teacher);
};

async function showRealNames(page: Page, name: string): Promise<void> {
  const dialog = page.getByRole('dialog', { name });
  await dialog.getByLabel('Show real names').click();
  await dialog.getByText('Pupil 4').waitFor();
}
