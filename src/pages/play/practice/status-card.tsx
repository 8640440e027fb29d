import type { ComponentChildren, JSX } from 'preact';
import { blocksOfTile } from '../../../bot/deal.ts';
import { MAX_CLEAR_PIECES } from '../../../bot/perfect-clear.ts';
import { blocksOf } from '../../../bot/target.ts';
import { Role } from '../../../engine/components/blocks.ts';
import { snapshotOf } from '../../../engine/snapshot.ts';
import { solverText } from '../../../text/solver.ts';
import { formatDrillBest } from '../../../ui/game-text.ts';
import { useDevice } from '../../../ui/keys-card.tsx';
import { Shortcut } from '../well-panel.tsx';
import { BoardPicture, greyed } from './drills/board-picture.tsx';
import type { DrillContext, Tries } from './drills/tries.ts';
import type { ClearCheck } from './solver/clear-check.ts';

interface CardProps {
  tone: 'good' | 'bad' | 'plain' | 'waiting';
  title: string;
  children?: ComponentChildren;
}

/** A few words over the upper half of the well, where the player is looking. */
export function StatusCard({ tone, title, children }: CardProps): JSX.Element {
  return (
    <div class={`well-status ${tone}`} role="status">
      <p class="neon">{title}</p>
      {children}
    </div>
  );
}

type TriesProps = DrillContext & { tries: Tries };

/** The streak and the record. */
export function StreakAndRecord({ app, tries, recordName }: TriesProps & { recordName: string }): JSX.Element {
  const text = solverText.value;
  const { streak, result } = tries.state.value;
  const best = formatDrillBest(app.records.value, recordName);
  return (
    <p class="standing">
      <span>
        {text.streak} <b>{streak}</b>
      </span>
      <span class={result === 'record' ? 'caution' : undefined}>
        {result === 'record' ? text.newBest : text.best} <b>{best ?? '–'}</b>
      </span>
    </p>
  );
}

export function NextButton({ app, play, tries }: TriesProps): JSX.Element {
  const device = useDevice(app);
  return (
    <button type="button" class="button" onClick={() => tries.next()}>
      {solverText.value.next}
      <Shortcut app={app} play={play} device={device} command="freshBag" />
    </button>
  );
}

type ClearProps = DrillContext & { check: ClearCheck; impossible?: string; children?: ComponentChildren };

/** What the solver says of the position, and how if that has been asked for. */
export function ClearStatus({ app, practice, check, impossible, children }: ClearProps): JSX.Element | null {
  const text = solverText.value.check;
  const answer = check.answer.value;
  const { world } = practice.state.value;
  if (!check.isOn.value || world.state.phase !== 'playing') return null;
  if (answer?.outcome !== 'possible') {
    const [tone, title, note] = (
      {
        waiting: ['waiting', text.searching, '\u00a0'],
        unknown: ['plain', text.unknown, text.stoppedShort],
        impossible: ['bad', text.impossible, impossible ?? text.within(MAX_CLEAR_PIECES)],
      } as const
    )[answer?.outcome ?? 'waiting'];
    return (
      <StatusCard tone={tone} title={title}>
        <p class="dim">{note}</p>
        {children}
      </StatusCard>
    );
  }

  const { lines, placements } = answer;
  // Holding with nothing in hold takes one more from the queue.
  const isHoldEmpty = world.blocks.withRole[Role.Held].length === 0;
  const taken = placements.length + Number(isHoldEmpty && placements.some(({ holds }) => holds));
  const unseen = taken - Number(!isHoldEmpty && placements[placements.length - 1].holds) - 1 - world.rules.previews;
  const solution = placements.flatMap(({ tile }, index) =>
    blocksOfTile(tile).map((block) => ({ ...block, number: index + 1 })),
  );
  return (
    <StatusCard tone="good" title={text.possible}>
      <p class="dim">
        {text.size(lines, placements.length)}
        {unseen > 0 && text.unseen(unseen)}
      </p>
      {check.isShown.value && (
        <>
          <BoardPicture app={app} rows={lines} blocks={[...greyed(blocksOf(snapshotOf(world).board)), ...solution]} />
          {placements[0].holds && <p class="caution">{text.holdFirst}</p>}
        </>
      )}
      {children}
    </StatusCard>
  );
}
