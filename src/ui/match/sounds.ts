import { cueOf } from '../../audio/cues.ts';
import { attackCue, CANCEL_CUE, DANGER_CUE, GARBAGE_CUE, INCOMING_CUE } from '../../audio/match-cues.ts';
import type { Sound } from '../../audio/sound.ts';
import { stackTopRow } from '../../engine/grid.ts';
import { listenToRound, type Round } from '../../engine/match/round.ts';
import { ROWS } from '../../engine/pieces.ts';
import { linesOf } from '../../engine/systems/cancel.ts';
import { garbageOf, listen, type World } from '../../engine/world.ts';
import { stopAll } from '../../input/listen.ts';

/** The height that a stack would reach with its waiting garbage. */
const DANGER_ROWS = 16;
const ALARM_EVERY_MS = 900;

function isInDanger(world: World): boolean {
  const rows = ROWS - stackTopRow(world.grid) + linesOf(garbageOf(world).waiting);
  return world.state.phase === 'playing' && rows >= DANGER_ROWS;
}

/** The sounds of the seats in `people`. `update` repeats the alarm, on the round's clock. */
export function startMatchSounds(
  sound: Pick<Sound, 'play'>,
  round: Round,
  people: readonly number[],
): { update(): void; stop(): void } {
  const worlds = people.map((seat) => round.worlds[seat]);
  let alarmAtMs = round.state.timeMs + 1;
  return {
    update() {
      const { timeMs } = round.state;
      if (timeMs < alarmAtMs) return;
      alarmAtMs = timeMs + ALARM_EVERY_MS;
      if (worlds.some(isInDanger)) sound.play(DANGER_CUE);
    },
    stop: stopAll(
      ...worlds.map((world) =>
        listen(world, (event) => {
          if (event.type === 'attacked') sound.play(attackCue(event.lines, event.isSurge));
          else if (event.type === 'cancelled') sound.play(CANCEL_CUE);
          else sound.play(event.type === 'garbageEntered' ? GARBAGE_CUE : cueOf(event));
        }),
      ),
      listenToRound(round, (event) => {
        if (event.type === 'sent' && people.includes(event.to)) sound.play(INCOMING_CUE);
      }),
    ),
  };
}
