import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evolve } from '../../../server/game/evolve.ts';
import {
  decodeEntry,
  decodeOutcome,
  encodeEntry,
  encodeOutcome,
} from '../../../server/store/upgrades/codec.ts';
import { seededRandom } from '../../../shared/random/seeded-random.ts';
import { PureGame } from '../../support/pure-game.ts';
import {
  commandOf,
  HOST_WORDS,
  MISSES,
  OPENING_MOVES,
  randomMoves,
  randomSettings,
  skipOf,
} from '../../support/random-moves.ts';

function make(move, game) {
  if (move.act === 'join') return void game.join(move.id);
  if (move.act === 'drop') return game.drop(move.id);
  if (move.act === 'skip') return game.skip(skipOf(move));
  const command = commandOf(move, game.room);
  return { command, reply: game.send(command.senderId, command.type, command) };
}

function newGame(settings) {
  return Object.assign(new PureGame([], settings), { random: seededRandom('invariants') });
}

/** Plays the same random games each time. `watch(game)` gives the check to run after each move. */
function afterEveryMove(watch) {
  const property = fc.property(randomSettings, randomMoves, (settings, moves) => {
    const game = newGame(settings);
    const check = watch(game);
    for (const move of [...OPENING_MOVES, ...moves]) check(make(move, game));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
}

const stored = (entry) => decodeEntry(encodeEntry(entry));
const ascending = (numbers) => numbers.toSorted((one, other) => one - other);

it('gives the same room from its stored events as from a stored snapshot', () => {
  afterEveryMove((game) => {
    let folded = game.room;
    return () => {
      const { events, snapshot } = stored({ events: game.events.splice(0), snapshot: game.room });
      folded = events.reduce(evolve, folded);
      // Many times faster than `toStrictEqual`.
      deepStrictEqual(folded, game.room);
      deepStrictEqual(snapshot, game.room);
    };
  });
});

it('knows when the room is next due without searching after every guess', () => {
  afterEveryMove((game) => () => expect(game.dueAt).toBe(game.searchForDueAt()));
});

it('changes nothing for a repeated command, and gives the same reply', () => {
  afterEveryMove((game) => (sent) => {
    if (!sent?.reply.ok) return;
    const { room } = game;
    const again = game.send(sent.command.senderId, sent.command.type, sent.command);
    // A stand-in, or a sender who is away, can lose the role or the seat by their own command.
    if (again.error?.code !== 'forbidden') expect(again).toEqual(sent.reply);
    expect(game.room).toBe(room);
  });
});

it('never changes a finished round, and shows and stores it as it ended', () => {
  afterEveryMove((game) => {
    let room = game.room;
    let ended;
    return () => {
      for (const event of game.events.splice(0)) {
        room = evolve(room, event);
        if (event.type === 'round-ended') ended = decodeOutcome(encodeOutcome(room.round));
      }
      if (game.view.phase !== 'results') return;
      deepStrictEqual(game.room.round, ended);
      for (const { id, place, points } of game.view.players) {
        const finisher = ended.racers.find((racer) => racer.id === id);
        expect([place, points]).toEqual([finisher?.place ?? null, finisher?.points ?? 0]);
      }
    };
  });
});

it('places solvers from first on with no gap, and the rest together behind them', () => {
  afterEveryMove((game) => () => {
    const { phase, players, settings } = game.view;
    // A removed player's place stays empty.
    if (game.room.round?.racers.some(({ id }) => !players.some((player) => player.id === id))) return;
    const solvers = players
      .filter(({ timeMs }) => timeMs !== null)
      .sort((one, other) => one.place - other.place);
    expect(solvers.map(({ place }) => place)).toEqual(solvers.map((_, index) => index + 1));
    const rest = players.filter(({ timeMs, place }) => timeMs === null && place !== null);
    for (const { place, points } of rest)
      expect([phase, place, points]).toEqual(['results', solvers.length + 1, 0]);
    if (phase !== 'racing') return;
    const merits = solvers.map(({ rows, timeMs }) => (settings.ranking === 'speed' ? timeMs : rows.length));
    expect(merits).toEqual(ascending(merits));
  });
});

it('adds the points of each round to the match and the table, once', () => {
  afterEveryMove((game) => {
    let [match, table] = [{}, {}];
    return () => {
      for (const { type, newMatch, placings = [] } of game.events.splice(0)) {
        if (newMatch) match = {};
        if (type === 'table-reset') table = {};
        for (const { playerId, place, points } of placings) {
          expect([0, 1 + placings.filter((other) => other.place > place).length]).toContain(points);
          for (const tally of [match, table]) tally[playerId] = (tally[playerId] ?? 0) + points;
        }
      }
      for (const { id, ...player } of game.view.players) {
        expect([player.match?.points ?? 0, player.totals.points]).toEqual([match[id] ?? 0, table[id] ?? 0]);
      }
    };
  });
});

it('gives each a place in the match that counts those ahead, and that only a later round changes', () => {
  afterEveryMove((game) => {
    let given = new Map();
    return () => {
      for (const { standing, newMatch } of game.events.splice(0)) {
        if (newMatch) given = new Map();
        if (!standing) continue;
        given = new Map(standing.places.map(({ playerId, place }) => [playerId, place]));
        const places = [...given.values()];
        expect(places).toEqual(places.map((place) => 1 + places.filter((other) => other < place).length));
      }
      for (const [id, place] of Object.entries(game.matchPlaces)) expect(place).toBe(given.get(id) ?? null);
    };
  });
});

it('shows no secret', () => {
  afterEveryMove((game) => () => {
    const { view, room } = game;
    const isOver = view.phase === 'results';
    expect(JSON.stringify(view)).not.toContain('"script"');
    const words = isOver
      ? HOST_WORDS.filter((word) => word !== view.answer)
      : [...HOST_WORDS, ...Object.values(MISSES)];
    const secrets = [...words, room.code, 'hash of', ...(isOver ? [] : [`:"${room.round?.answer}"`])];
    // AWAY can be drawn as the answer.
    const text = JSON.stringify(view).replaceAll('"presence":"away"', '');
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    if (view.settings.blind && !isOver) expect(text).not.toMatch(/"[GYB]{4,8}"/);
  });
});

it('seats exactly the bots of the setting, and gives none a role', () => {
  afterEveryMove((game) => () => {
    const { players, settings, hostId, standInId } = game.view;
    const bots = players.filter(({ bot }) => bot);
    expect(bots.map(({ bot }) => bot).sort()).toEqual(settings.bots.toSorted());
    expect(bots.filter(({ id }) => id === hostId || id === standInId)).toEqual([]);
  });
});

it('plays each row of a bot as planned, when it is due and within the limit', () => {
  afterEveryMove((game) => {
    let scripts = {};
    return () => {
      scripts = game.events.splice(0).findLast((event) => event.scripts)?.scripts ?? scripts;
      const { racers = [], startsAt, endsAt, phase, pausedAt } = game.room.round ?? {};
      for (const { id, guesses } of racers.filter((racer) => racer.id in scripts)) {
        const rows = guesses.map(({ word, timeMs }) => ({ word, timeMs }));
        const until = (time) => scripts[id].filter(({ timeMs }) => startsAt + timeMs <= time);
        if (phase === 'results') expect(rows).toEqual(until(endsAt ?? Infinity).slice(0, rows.length));
        else expect(rows).toEqual(until(pausedAt ?? game.now));
      }
    };
  });
});

it('never knocks out everyone who stayed', () => {
  afterEveryMove((game) => {
    let room = game.room;
    return () => {
      for (const event of game.events.splice(0)) {
        const stayers = room.seats
          .filter(({ left, sitsOut }) => !left && !sitsOut)
          .filter(({ id }) => room.match?.entrants.some((one) => one.id === id && one.outInRound === null))
          .map(({ id }) => id);
        room = evolve(room, event);
        if (!event.standing || stayers.length === 0) continue;
        const winners = room.match.entrants.filter(({ place }) => place === 1);
        expect(winners).not.toEqual([]);
        expect(winners.filter(({ outInRound }) => outInRound !== null)).toEqual([]);
      }
    };
  });
});

it('comes to rest with no round in play once everyone has gone', () => {
  const property = fc.property(randomSettings, randomMoves, (settings, moves) => {
    const game = newGame(settings);
    for (const move of [...OPENING_MOVES, ...moves]) make(move, game);
    // A pause waits for as long as the room lasts.
    fc.pre(!game.view.isPaused);
    for (const { id } of OPENING_MOVES) game.drop(id);
    // Bots that no person is waiting on play their match out.
    game.skip(game.view.settings.bots.length > 0 ? 86_400_000 : 90_000);
    const { room, view } = game;
    expect(['lobby', 'results']).toContain(view.phase);
    game.skip(86_400_000);
    expect(game.room).toBe(room);
    expect(view.match === null || view.match.isOver || view.match.isHeld).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
