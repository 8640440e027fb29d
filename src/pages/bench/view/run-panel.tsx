import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look } from '../../../storage/looks/look.ts';
import type { Saved } from '../../../storage/saved.ts';
import { benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { compareReports } from '../results/compare.ts';
import { typicalMs } from '../results/statistics.ts';
import { benchState } from './bench-state.ts';
import { ComparisonPanel } from './comparison.tsx';
import { figure } from './figure.ts';
import { planOf } from './form.ts';
import { Introduction } from './introduction.tsx';
import { lookChoices, shaderOf } from './look-choices.ts';
import { RampChart } from './ramp-chart.tsx';
import { Conditions, Figures } from './results.tsx';
import { Alert, Setup } from './setup.tsx';
import { SweepChart } from './sweep-chart.tsx';
import { TimeChart } from './time-chart.tsx';

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Only this follows the progress, so that no more of the page is laid out between two turns. */
function ProgressBar(): JSX.Element | null {
  const text = benchText.value;
  const progress = benchState().progress.value;
  return (
    progress && (
      <div ref={reveal} class="bench-progress">
        <progress aria-label={text.progress} value={progress.done} />
        <p>
          {text.steps[progress.step]} · {progress.contender} <b>{text.percent(formatNumber(progress.done * 100))}</b>
        </p>
        <p class="note">{text.stay}</p>
      </div>
    )
  );
}

function Results({ pane }: { pane: RefObject<HTMLDivElement | null> }): JSX.Element {
  const text = benchText.value;
  const { kept, pictures } = benchState();
  const { latest, earlier } = kept.value;
  const isOther = earlier && latest && JSON.stringify(earlier) !== JSON.stringify(latest);
  const comparison = isOther ? compareReports(earlier, latest) : null;
  const keep = () => kept.update(({ latest }) => ({ latest, earlier: latest }));
  const forget = () => kept.update(({ latest }) => ({ latest, earlier: null }));
  return (
    <div ref={pane} class="bench-results stack">
      {latest && <Conditions report={latest} onKeep={keep} />}
      {earlier && <ComparisonPanel earlier={earlier} comparison={comparison} onForget={forget} />}
      {latest ? (
        <>
          <TimeChart
            report={latest}
            pictures={pictures.value?.date === latest.date ? pictures.value.byContender : null}
            earlier={comparison?.mismatches.length === 0 ? earlier : null}
          />
          {latest.sweep && <SweepChart sweep={latest.sweep} />}
          {latest.ramp && <RampChart ramp={latest.ramp} />}
          <Figures
            title={text.figures}
            note={`${text.figuresNote} ${text.simulation(figure(typicalMs(latest.simulation)))}`}
            results={latest.results}
          />
          {latest.cached && <Figures title={text.cached} note={text.cachedNote} results={latest.cached} />}
        </>
      ) : (
        <Introduction />
      )}
    </div>
  );
}

/** Run and Cancel are one button, so the second click of a double click, or a held Enter, would undo the first. */
function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  if (event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1) event.preventDefault();
}

/** The form and the results. Leaving it cancels the run, as another page would slow the measured frames. */
export function RunPanel({ look }: { look: Saved<Look> }): JSX.Element {
  const state = benchState();
  const text = benchText.value;
  const picker = useRef<HTMLInputElement>(null);
  const resultsPane = useRef<HTMLDivElement>(null);
  const form = state.form.value;
  const problem = state.problem.value;
  const isRunning = state.isRunning.value;
  const looks = lookChoices(look.value);

  useLayoutEffect(() => {
    state.problem.value = null;
    return state.cancel;
  }, [state]);

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (isRunning) return state.cancel();
    const plan = planOf(form, shaderOf(looks.find(({ id }) => id === form.look) ?? looks[0]));
    const hasResult = plan && (await state.run(plan));
    // On a narrow screen, the results are under the form.
    if (hasResult) requestAnimationFrame(() => resultsPane.current?.scrollIntoView({ block: 'start' }));
  }

  function onPick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    if (file) state.compareWith(file);
  }

  return (
    <main class="bench">
      <form class="panel bench-setup stack" onSubmit={onSubmit}>
        <h1 class="neon">{text.title}</h1>
        <p class="note">{text.lead}</p>
        <Setup form={form} looks={looks} isLocked={isRunning} onChange={state.edit} />
        <button
          type="submit"
          class={isRunning ? 'button' : 'button primary'}
          disabled={!planOf(form, null)}
          onClick={ignoreRepeat}
          onKeyDown={ignoreRepeat}
        >
          <Icon path={isRunning ? ICONS.close : ICONS.play} />
          {isRunning ? text.cancel : text.run}
        </button>
        <ProgressBar />
        {problem && <Alert text={problem()} />}
        <input ref={picker} type="file" hidden onChange={onPick} />
        {!isRunning && (
          <div class="row fill">
            <button type="button" class="button" onClick={() => picker.current?.click()}>
              {text.open}
            </button>
            <a class="button" href="#/bench/wall">
              {text.watch}
            </a>
          </div>
        )}
      </form>
      <Results pane={resultsPane} />
    </main>
  );
}
