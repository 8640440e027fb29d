import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bestOf } from '../../../storage/records.ts';
import { raceText } from '../../../text/race.ts';
import { Choice } from '../../../ui/choice.tsx';
import { dateOf } from '../../../ui/dates.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { headlineOf, titleOf } from '../../../ui/game-text.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { problemOf } from '../../../ui/replay-problems.ts';
import { raceToOffer } from '../../pending-games.ts';
import { isSetUp } from '../played-game.ts';
import type { ScreenProps } from '../well-panel.tsx';
import { startRace } from './race.ts';
import { type Rival, readBest, readRival, sourceIn } from './rival.ts';
import './race.css';

/** Outside the component, so that the next race has the same. */
const pieces = signal<'fresh' | 'same'>('fresh');

type Reading = { done: number } | { problem: string } | { rival: Rival | null };

function RivalCard({ rival, name }: { rival: Rival; name: string }): JSX.Element {
  const { options, timeline, playedAt } = rival;
  return (
    <>
      <p class="caption">{`${name} · ${titleOf(options)}`}</p>
      <p class="neon">{headlineOf({ ...options, result: timeline.result })}</p>
      <p class="note">{dateOf(playedAt)}</p>
    </>
  );
}

/** Offers a race against the replay of a link, or with no link against the player's best. */
export function RaceDialog({ app, play: { screens, setup } }: ScreenProps): JSX.Element {
  const text = raceText.value;
  const link = raceToOffer.value ?? '';
  const isLink = link.trim() !== '';
  const [reading, setReading] = useState<Reading>({ done: 0 });
  const startButton = useRef<HTMLButtonElement>(null);
  const noteId = useId();
  const rival = 'rival' in reading ? reading.rival : null;
  const category = screens.current.value.game?.world.options ?? setup.choices();
  const best = bestOf(app.records.value, category);
  const close = (): unknown => (raceToOffer.value = null);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    function show(next: Reading): void {
      if (!leaving.signal.aborted) setReading(next);
    }
    async function read(): Promise<Rival | null> {
      if (!isLink) return best ? readBest(category, best) : null;
      return readRival(sourceIn(link), (done) => {
        leaving.signal.throwIfAborted();
        show({ done });
      });
    }
    show({ done: 0 });
    read().then(
      (found) => show({ rival: found }),
      (error) => show({ problem: problemOf(error) }),
    );
    return () => leaving.abort();
  }, [link]);

  // Enter or a pad's A then starts the race, but whoever is editing the link keeps the field.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('input')) startButton.current?.focus();
  }, [rival]);

  function start(event: Event): void {
    event.preventDefault();
    if (!rival) return;
    close();
    screens.start(event.timeStamp, startRace(rival, pieces.value === 'same', setup.options()));
  }

  return (
    <Dialog title={text.title} onClose={close}>
      <form class="race-form stack" onSubmit={start}>
        <div class="rival-card centered" aria-live="polite">
          {rival && <RivalCard rival={rival} name={isLink ? text.rival : text.best} />}
          {'done' in reading && <progress value={reading.done} aria-label={text.reading} />}
          {'rival' in reading && !rival && <p class="dim">{best ? text.bestGone : text.noBest}</p>}
          {'problem' in reading && (
            <p class="caution" role="alert">
              {reading.problem}
            </p>
          )}
        </div>
        <label class="stack link">
          <span class="caption">{text.link}</span>
          <input
            value={link}
            placeholder={text.linkHint}
            autocomplete="off"
            spellcheck={false}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => (raceToOffer.value = currentTarget.value)}
          />
        </label>
        <Choice
          label={text.pieces}
          names={text.deals}
          value={pieces.value}
          onChange={(deal) => (pieces.value = deal)}
        />
        <p id={noteId} class="note">
          {rival && isSetUp(rival.options) ? text.setUp : text.aboutDeals[pieces.value]}
        </p>
        <button ref={startButton} type="submit" class="button primary" disabled={!rival} aria-describedby={noteId}>
          <Icon path={ICONS.play} />
          {text.start}
        </button>
      </form>
    </Dialog>
  );
}
