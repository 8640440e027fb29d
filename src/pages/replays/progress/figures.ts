import { isRankedByTime, type ModeName } from '../../../engine/rules/modes.ts';
import { progressText } from '../../../text/progress.ts';
import { shellText } from '../../../text/shell.ts';
import { formatNumber, formatSeconds, formatTime } from '../../../ui/format.ts';
import { isLowerBetter, type Metric } from './series.ts';

const DECIMALS = { result: 0, pace: 2, keys: 2, faults: 1 };

/** How one metric is named, written and scaled. */
export interface Figure {
  name: string;
  isLowerBetter: boolean;
  isTime: boolean;
  leastStep: number;
  format(value: number): string;
  /** With no more digits than ticks `step` apart need. */
  tick(value: number, step: number): string;
  /** With its sign. */
  change(by: number): string;
  /** A change that is too small to be written is neither better nor worse. */
  trend(by: number): 'better' | 'worse' | 'level';
}

export function figureOf(metric: Metric, mode: ModeName): Figure {
  const { figures } = shellText.value;
  const isTime = metric === 'result' && isRankedByTime(mode);
  const decimals = DECIMALS[metric];
  const names = { result: isTime ? figures.time : figures.score, pace: figures.pps, keys: figures.kpp };
  const size = (by: number): string => (isTime ? `${formatNumber(by / 1000, 2)}\u00a0s` : formatNumber(by, decimals));
  const isLevel = (by: number): boolean => size(Math.abs(by)) === size(0);
  return {
    name: metric === 'faults' ? progressText.value.faults : names[metric],
    isLowerBetter: isLowerBetter(metric, mode),
    isTime,
    leastStep: 10 ** -decimals,
    format: (value) => (isTime ? formatTime(Math.round(value)) : formatNumber(value, decimals)),
    tick(value, step) {
      if (isTime) return step < 1000 ? formatTime(value).slice(0, -2) : formatSeconds(value);
      return formatNumber(value, Math.max(0, -Math.floor(Math.log10(step) + 1e-9)));
    },
    change: (by) => (isLevel(by) ? size(0) : `${by < 0 ? '−' : '+'}${size(Math.abs(by))}`),
    trend: (by) => (isLevel(by) ? 'level' : by < 0 === isLowerBetter(metric, mode) ? 'better' : 'worse'),
  };
}
