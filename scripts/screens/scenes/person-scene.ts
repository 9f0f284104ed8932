import { button, heading, join, showDialog, type Scene } from '../actions.ts';

export const onePerson: Scene = async (site, show) => {
  const room = await site.room({});
  await site.player(room.code, 'Swift Otter', room.token);
  const page = await site.page(`/r/${room.code}`);
  await join(page, 'shithead');
  await page.getByRole('alert').waitFor();
  await show('error-rude-name', page);
  await join(page, 'Brisk Falcon');
  await showDialog(page, 'Change name', 'change-name', show);
  await showDialog(page, 'Change character', 'change-character', show);

  await page.goto('/');
  await button(page, 'Create room').click();
  await join(page, 'Brisk Falcon');
  await heading(page, 'Your room is ready');
  await page.goto('/');
  await show('home-recent-rooms', page);
  await showDialog(page, 'Not you?', 'not-you', show);

  await show('error-no-replay', await site.page('/m/BCDFGHJK-1-BCDFGHJKMN'));
};
