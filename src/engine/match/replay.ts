import { type Fields, type Format, isRecord, readFormat } from '../format.ts';
import type { LogEntry } from '../log.ts';
import { OptionError } from '../option-kinds.ts';
import { resolveOptions } from '../options.ts';
import { damagedLog, ReplayError } from '../replay/error.ts';
import type { Job } from '../replay/job.ts';
import { packLog, readLog } from '../replay/log-codec.ts';
import { playSteps } from '../replay/playback.ts';
import {
  checkReplay,
  countOf,
  damaged,
  REPLAY_FORMAT,
  type Replay,
  refuseVersion,
  replayOf,
} from '../replay/replay.ts';
import { attackOf } from '../world.ts';
import { type MatchOptions, playerOptionsOf, resolveMatchOptions } from './options.ts';
import { advanceRound, applyRoundEntry, NEVER_ONLINE, type Round, type RoundEntry, startRound } from './round.ts';
import { type MatchResult, matchResultOf, playerPhaseOf } from './snapshot.ts';

const NAME = 'jfso-match';

/** The JSON value of a match's file. */
export interface MatchReplay {
  format: typeof NAME;
  version: number;
  result: MatchResult;
  /** `game` has the player's options, result and keys. It plays as recorded only beside the others. */
  players: { handicap: number; attack: number; game: Replay }[];
  /** Whenever several players have their next entry in the same millisecond, a digit says whose came first. */
  order: string;
  /** Only in a match that was played online: the time up to which its garbage is in its logs. */
  onlineUntil?: number;
}

export const MATCH_FORMAT = { name: NAME, version: 1, schema: checkFields } satisfies Format<MatchReplay>;

/** Merges the players' logs by time. `choose` picks among players whose next entries tie, given how many came before. */
export function* mergeLogs(
  logs: readonly Iterator<LogEntry, void>[],
  choose?: (count: number) => number,
): Generator<RoundEntry, void> {
  const next = logs.map((log) => log.next().value);
  for (let count = 0; ; count++) {
    const times = next.map((entry) => (entry ? entry.time : Infinity));
    const time = Math.min(...times);
    if (time === Infinity) return;
    const first = times.indexOf(time);
    const player = choose && first !== times.lastIndexOf(time) ? choose(count) : first;
    if (times[player] !== time) throw damagedLog('its "order" does not fit its logs');
    yield { player, entry: next[player] as LogEntry };
    next[player] = logs[player].next().value;
  }
}

export function matchReplayOf(round: Round): MatchReplay {
  const logs = round.worlds.map((): LogEntry[] => []);
  for (const { player, entry } of round.log) logs[player].push(entry);
  let order = '';
  const merged = mergeLogs(
    logs.map((log) => log.values()),
    (count) => {
      order += round.log[count].player;
      return round.log[count].player;
    },
  );
  while (!merged.next().done);
  const players = round.worlds.map((world, player) => {
    const game = replayOf(world, packLog(logs[player]));
    game.result.phase = playerPhaseOf(world);
    return { handicap: attackOf(world).percent, attack: attackOf(world).lines, game };
  });
  const { onlineUntilMs, timeMs } = round.state;
  const online = onlineUntilMs === NEVER_ONLINE ? {} : { onlineUntil: Math.min(onlineUntilMs, timeMs) };
  return { format: NAME, version: MATCH_FORMAT.version, result: matchResultOf(round), players, order, ...online };
}

/** Throws a ReplayError where a log is damaged. */
export function* readMatchLog({
  players,
  order,
  onlineUntil = NEVER_ONLINE,
}: MatchReplay): Generator<RoundEntry, void> {
  let ties = 0;
  const logs = players.map(({ game }) => readLog(game.log));
  for (const merged of mergeLogs(logs, () => Number(order[ties++]))) {
    const { entry } = merged;
    if (entry.type === 'packet' && (entry.from >= players.length || entry.time > onlineUntil)) {
      throw damagedLog('its log has a packet that no player sent online');
    }
    yield merged;
  }
  if (ties < order.length) throw damagedLog('its "order" goes on after its logs');
}

function matchOptionsOf({ players }: Pick<MatchReplay, 'players'>): MatchOptions {
  return {
    seed: players[0]?.game.options.seed,
    players: players.map(({ game, handicap }) =>
      playerOptionsOf({ game: resolveOptions(game.options, game.version), handicap }),
    ),
  };
}

/** A replay's round at time 0. */
export function startMatchReplay(replay: MatchReplay): Round {
  return startRound(matchOptionsOf(replay), replay.players[0].game.revision, replay.onlineUntil);
}

/** Plays a replay's log to its end, on its round at time 0. */
export function playMatchLog(round: Round, replay: MatchReplay): Job<void> {
  return playSteps(readMatchLog(replay), replay.result.time, {
    timeOf: ({ entry }) => entry.time,
    apply: ({ player, entry }) => applyRoundEntry(round, player, entry),
    advanceTo: (timeMs) => advanceRound(round, timeMs),
  });
}

function readPlayers(value: unknown): MatchReplay['players'] {
  if (!Array.isArray(value) || !value.every(isRecord)) damaged('it has no "players"', 'players');
  const players = value.map((player) => {
    if (!isRecord(player.game) || player.game.format !== REPLAY_FORMAT.name) damaged('a player has no "game"', 'game');
    return { handicap: countOf(player, 'handicap'), attack: countOf(player, 'attack'), game: checkReplay(player.game) };
  });
  resolveMatchOptions(matchOptionsOf({ players })).forEach((seat, index) => {
    const { options, revision } = players[index].game;
    const other = (['rules', 'mode', 'seed', 'level'] as const).find((name) => options[name] !== seat.game[name]);
    if (other) damaged(`a player's "${other}" is not the match's`, other);
    if (revision !== players[0].game.revision) damaged(`a player's "revision" is not the match's`, 'revision');
  });
  return players;
}

function checkFields(value: Fields): MatchReplay {
  const players = readPlayers(value.players);
  const { result, order } = value;
  if (!isRecord(result)) damaged('it has no "result"', 'result');
  const { phase } = result;
  if (phase !== 'playing' && phase !== 'over') damaged('its "phase" is unknown', 'phase');
  const time = countOf(result, 'time');
  if (time !== Math.max(...players.map(({ game }) => game.result.time))) damaged('its "time" is no player\'s', 'time');
  const winner = result.winner === null ? null : countOf(result, 'winner');
  if (winner !== null && winner >= players.length) damaged('its "winner" is no player', 'winner');
  if (typeof order !== 'string' || /\D/.test(order)) damaged('its "order" is not digits', 'order');
  const online = value.onlineUntil === undefined ? {} : { onlineUntil: countOf(value, 'onlineUntil') };
  return { format: NAME, version: MATCH_FORMAT.version, result: { phase, time, winner }, players, order, ...online };
}

/** Checks a value from any source, all but the inside of its logs. Throws a ReplayError that names the fault. */
export function checkMatchReplay(value: unknown): MatchReplay {
  const reading = readFormat(MATCH_FORMAT, value);
  if (!reading.fault) return reading.value;
  if (reading.fault === 'other-format') {
    throw new ReplayError('not-replay', `This is not a JF/So match: it has no "format": "${NAME}".`);
  }
  if (reading.fault !== 'damaged') refuseVersion(value as Fields, 'version', MATCH_FORMAT.version);
  if (reading.cause instanceof OptionError) damaged(reading.cause.message, reading.cause.option);
  throw reading.cause instanceof ReplayError ? reading.cause : damaged(String(reading.cause));
}
