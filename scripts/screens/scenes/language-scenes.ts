import type { LanguageCode } from '../../../shared/languages/index.ts';
import { button, heading, join, showDialog, skipCountdown, type Scene } from '../actions.ts';

/** `guesses` are folded, and the last is the answer. */
const raceIn =
  (language: LanguageCode, answer: string, guesses: string[]): Scene =>
  async (site, show) => {
    const room = await site.room({ language, words: [answer] });
    const host = await site.page(`/r/${room.code}`, room);
    await join(host, 'Brisk Falcon');
    await heading(host, '1 player');
    await showDialog(host, 'Room settings', `settings-${language}`, show);

    const guest = await site.page(`/r/${room.code}`);
    await guest.getByText('The words are in').waitFor();
    await show(`join-${language}`, guest);

    await button(host, 'Start race').click();
    await skipCountdown(site, host);
    for (const [row, word] of guesses.entries()) {
      if (row === guesses.length - 1) await show(`race-${language}`, host);
      const keys = host.getByRole('group', { name: 'Keyboard' });
      for (const key of [...word.toUpperCase(), 'Enter'])
        await keys.getByRole('button', { name: new RegExp(`^${key}(,|$)`) }).click();
      await host
        .getByRole('img', { name: `${word.toUpperCase()}:` })
        .first()
        .waitFor();
    }
    await button(host, 'Race again').waitFor();
    await show(`results-${language}`, host);
  };

export const spanishRace = raceIn('es', 'árbol', ['niños', 'arbol']);
export const germanRace = raceIn('de', 'Größe', ['käufer', 'grösse']);
