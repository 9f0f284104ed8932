import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as exported from '../../shared/index.ts';
import { packageFile } from '../../shared/package-file.ts';
import { commandSchemas } from '../../shared/protocol/schemas.ts';
import { DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { BUILT_COMMAND } from '../support/terminal-command.ts';

// A name cannot come or go without docs/compatibility.md saying so.

const lines = readFileSync(packageFile('docs/compatibility.md'), 'utf8').split('\n');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
const help = (...args) => execFileSync(process.execPath, [BUILT_COMMAND, ...args, '--help']).toString();

function listed(kind) {
  const [, , names] = lines.find((line) => line.startsWith(`| ${kind} `)).split('|');
  return found(names, /`(.+?)`/g);
}

it('exports only what is listed', () => {
  expect(Object.keys(exported).sort()).toEqual(listed('Exports'));
});

it('has the listed commands and variables', () => {
  expect(found(help(), /^ {2}(\w+) \[options]/gm)).toEqual(listed('Commands'));
  expect(found(help('serve'), /env:\s+(\w+)/g)).toEqual(listed('Variables'));
});

it.each(listed('Commands'))('has the listed flags of %s', (command) => {
  expect(found(help(command), /^ {2}(--[\w-]+)/gm)).toEqual(listed(`Flags of \`${command}\``));
});

it('has the listed room settings and socket commands', () => {
  expect(['words', ...Object.keys(DEFAULT_RULES)].sort()).toEqual(listed('Room settings'));
  expect(['clock', 'react', ...Object.keys(commandSchemas)].sort()).toEqual(
    [...listed('Socket commands'), ...listed("The page's commands")].sort(),
  );
});
