import { button, guessAll, heading, join, play, skipCountdown, type Scene } from '../actions.ts';

/** A replay that outlasts its results, then a podium whose winner is removed, and a host who sits out and hands over. */
export const changedResults: Scene = async (site, show) => {
  const room = await site.room({ words: ['crane', 'jumbo'], rounds: 2, hardMode: 'hard' });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await heading(host, '1 player');
  const winner = await site.player(room.code, 'Maximiliana Featherstone');
  const quitter = await site.player(room.code, 'Daring Heron');
  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  site.clock.skip(75_000);
  await guessAll(quitter, ['moist']);
  await quitter.giveUp();
  await guessAll(winner, ['crane']);
  await play(host, 'crane');

  await button(host, 'Hold').click();
  await button(host, 'Replay and coach').click();
  await host.getByRole('slider').waitFor();
  const otherDevice = await site.player(room.code, 'Brisk Falcon', room.token);
  await otherDevice.start();
  await skipCountdown(site, host);
  await show('replay-in-next-round', host);
  await button(host, 'Back to the race').click();
  await guessAll(winner, ['jumbo']);
  await quitter.giveUp();
  await play(host, 'jumbo');

  await button(host, 'Race again').waitFor();
  await button(host, 'Host tools').click();
  await button(host, 'Remove Maximiliana Featherstone').click();
  await button(host, 'Remove').click();
  await button(host, 'Not now').click();
  await button(host, 'Undo removing Maximiliana Featherstone').scrollIntoViewIfNeeded();
  await show('removed-players', host);

  await host.getByLabel('Run the room without playing').click();
  await button(host, 'Make Daring Heron the host').click();
  await button(host, 'Hand over').click();
  await button(host, 'Join the racers').waitFor();
  await show('winner-removed', host);
};
