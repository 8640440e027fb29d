import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReplayPlayer } from '../../../session/replay-player.ts';
import { language } from '../../../text/language.ts';
import { reviewText } from '../../../text/review.ts';
import { ICONS, Icon, IconButton } from '../../../ui/icon.tsx';
import { useLazy } from '../../use-lazy.ts';
import { MARK_KINDS, type MarkKind, type Review } from './review.ts';
import './review.css';

const REVIEW_ICONS = {
  previous: 'M9 6l-6 6 6 6M17 8l4 8h-8z',
  next: 'M15 6l6 6-6 6M7 8l4 8H3z',
  fumen: 'M3 12h18v6H3zM9 18V6h6v12',
};

/** Shows or hides one kind of mark. While the bot rates, that of its marks shows how far it is, and cancels it. */
function KindButton({ review, kind }: { review: Review; kind: MarkKind }): JSX.Element {
  const text = reviewText.value;
  const shown = review.shownKinds.value;
  const isShown = shown.includes(kind);
  const rated = kind === 'placement' ? review.rated.value : 1;
  const isRating = isShown && rated < 1;
  const count = review.counts.value[kind];
  const percent = new Intl.NumberFormat(language.value, { style: 'percent', roundingMode: 'floor' }).format(rated);
  const label = isRating
    ? text.cancelRating(percent)
    : `${text.counted(text.kinds[kind], count)}${rated < 1 ? '+' : ''}`;
  return (
    <button
      type="button"
      class={`kind ${kind}`}
      style={{ '--rated': isRating ? rated : 0 }}
      title={label}
      aria-label={label}
      aria-pressed={isShown}
      onClick={() => (review.shownKinds.value = isShown ? shown.filter((other) => other !== kind) : [...shown, kind])}
    >
      <b class="inline">
        {isRating ? <Icon path={ICONS.close} /> : <i class="sign" />}
        {isRating ? percent : `${count}${rated < 1 ? '+' : ''}`}
      </b>
      <small>{isRating ? text.rating : text.shortKinds[kind]}</small>
    </button>
  );
}

export function ReviewBar({ review, player }: { review: Review; player: ReplayPlayer }): JSX.Element {
  const text = reviewText.value;
  const hasNone = review.marks.value.length === 0;
  const [isExporting, setIsExporting] = useState(false);
  const fumen = useLazy(isExporting, () => import('./fumen-dialog.tsx'));

  function exportFumen(): void {
    player.setPlaying(false);
    setIsExporting(true);
  }

  return (
    <section class="review-bar" aria-label={text.title}>
      <h2 class="caption">{text.title}</h2>
      <IconButton label={text.previous} path={REVIEW_ICONS.previous} disabled={hasNone} onClick={() => review.go(-1)} />
      {MARK_KINDS.map((kind) => (
        <KindButton key={kind} review={review} kind={kind} />
      ))}
      <IconButton label={text.next} path={REVIEW_ICONS.next} disabled={hasNone} onClick={() => review.go(1)} />
      <button type="button" class="icon-button fumen" title={text.fumen.title} onClick={exportFumen}>
        <Icon path={REVIEW_ICONS.fumen} />
        <span>{text.fumen.name}</span>
      </button>
      {fumen && <fumen.FumenDialog player={player} seat={review.seat.value} onClose={() => setIsExporting(false)} />}
    </section>
  );
}
