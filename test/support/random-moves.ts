import fc from 'fast-check';

const PLAYERS = ['ann', 'bob', 'cy', 'di'];

/** No field name or message has these in it by chance. */
export const HOST_WORDS = ['fjord', 'zxqvzxqv', 'onyx'];
export const MISSES = { 4: 'jazz', 5: 'waltz', 6: 'zigzag', 7: 'quizzed', 8: 'jazziest' };

export const randomSettings = fc
  .record({
    words: fc.subarray(HOST_WORDS),
    timeLimitSeconds: fc.constantFrom(180, 30, 0),
    lastCallSeconds: fc.constantFrom(0, 5),
    wordLength: fc.integer({ min: 4, max: 8 }),
    maxGuesses: fc.constantFrom(4, 10),
    rounds: fc.constantFrom(1, 3, 20),
    ranking: fc.constantFrom('speed', 'guesses'),
    format: fc.constantFrom('points', 'knockout'),
    hardMode: fc.constantFrom('off', 'hard', 'ultra'),
    blind: fc.boolean(),
    generatedNames: fc.boolean(),
    bots: fc.constantFrom([], [], ['easy'], ['hard', 'easy']),
    teams: fc.constantFrom(0, 0, 2, 3),
    cutPercent: fc.constantFrom(0, 50),
    peek: fc.boolean(),
    privateNames: fc.boolean(),
    anyLetters: fc.boolean(),
  })
  .map((settings) => (settings.format === 'knockout' ? { ...settings, teams: 0 } : settings));

// Weighted so that rounds get played, and rooms do not empty.
const WEIGHTS = {
  join: 8,
  drop: 3,
  skip: 10,
  start: 6,
  solve: 14,
  miss: 6,
  'give-up': 3,
  'sit-out': 2,
  leave: 2,
  'end-round': 2,
  'end-match': 1,
  hold: 2,
  configure: 2,
  lock: 1,
  remove: 2,
  readmit: 2,
  rename: 1,
  'hand-over': 1,
  'reset-table': 1,
  'change-code': 1,
  'join-team': 1,
  'shuffle-teams': 1,
  'choose-character': 1,
  cast: 1,
  pause: 2,
};

export const randomMoves = fc.array(
  fc.record({
    act: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act))),
    id: fc.constantFrom(...PLAYERS),
    dice: fc.noBias(fc.nat(11)),
    settings: randomSettings,
  }),
  { maxLength: 100, size: 'max' },
);

export const skipOf = ({ dice }) => [3000, 3000, 15_000, 80_000][dice % 4];

/** The command that a move comes to, for any act but `join`, `drop` and `skip`. */
export function commandOf({ act, id, dice, settings }, room) {
  const round = room.round?.number ?? 0;
  const answer = room.round?.answer ?? 'crane';
  const row = room.round?.racers.find((racer) => racer.id === id)?.guesses.length ?? 0;
  const isOn = dice % 2 === 0;
  const target = (isOn && room.seats.find(({ bot }) => bot)?.id) || id;
  const own = {
    solve: { type: 'guess', round, row, word: answer },
    miss: { type: 'guess', round, row, word: MISSES[answer.length] },
    'give-up': { round },
    'sit-out': { sitsOut: isOn },
    leave: {},
    rename: { name: isOn ? 'Sam' : id },
    'join-team': { team: dice % 3 },
    'choose-character': { animal: '🦊', colour: dice % 10 },
  };
  const hosts = {
    start: { round: round + 1 },
    'end-round': { round },
    'end-match': { round },
    hold: { round, isHeld: isOn },
    configure: { settings: isOn ? settings : { generatedNames: settings.generatedNames } },
    lock: { isLocked: isOn },
    remove: { playerId: target },
    readmit: { playerId: room.removed.at(dice % 2 ? 0 : -1)?.id ?? id },
    'hand-over': { playerId: target },
    'reset-table': { round },
    'shuffle-teams': { shuffle: room.teamShuffles + 1 },
    cast: { isOn },
    pause: { round, isPaused: dice % 3 === 0 },
    'change-code': { code: room.code, newCode: `CODE${room.retiredCodes.length}` },
  };
  const senderId = act in own || dice === 11 ? id : (room.standInId ?? room.host.id);
  return { type: act, senderId, ...(own[act] ?? hosts[act]) };
}

export const OPENING_MOVES = PLAYERS.map((id) => ({ act: 'join', id }));
