import { button, heading, join, type Scene } from '../actions.ts';

const TABLE = [
  'Week 3 science',
  'No.,Word,Meaning',
  '1,ice,Water that has frozen',
  '2,evaporation,"Water turning into a gas, as a puddle does in the sun"',
  '3,cloud,A cloud of drops in the sky',
  '4,water cycle,Round and round',
  '5,the river,It flows to the sea',
].join('\n');

export const savedList: Scene = async (site, show) => {
  const room = await site.room({});
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await button(host, 'Room settings').click();
  await button(host, 'Use your own words').click();
  await host.getByLabel('Paste words').fill(TABLE);
  await button(host, 'Edit').scrollIntoViewIfNeeded();
  await show('list-table', host);
  await button(host, 'Edit').click();
  await host.getByRole('button', { name: '2 evaporation' }).click();
  await show('list-editor', host);
  await button(host, 'Save list').click();
  await host.getByLabel('Name of the list').fill('The water cycle');
  await show('list-save', host);
  await button(host, 'Save').click();

  await host.goto('/');
  await button(host, 'Saved lists').click();
  await heading(host, 'Saved lists');
  await show('saved-lists', host);
};
