import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { notify } from '../../../ui/notices.tsx';
import { compareReports } from '../results/compare.ts';
import { MAX_REPORT_BYTES, ReportError, readReport } from '../results/read.ts';
import type { Report } from '../results/report.ts';
import type { Outcome } from '../run.ts';
import { ComparisonPanel } from './comparison.tsx';
import { figure } from './figure.ts';
import { Introduction } from './introduction.tsx';
import { RampChart } from './ramp-chart.tsx';
import { Conditions, Figures } from './results.tsx';
import { FIRST_FORM, planOf, Setup } from './setup.tsx';
import { TimeChart } from './time-chart.tsx';
import { type Run, useRun } from './use-run.ts';

/** Resolves to null, having told the user why, if the file is no result. */
async function openReport(file: File): Promise<Report | null> {
  try {
    return readReport(new Uint8Array(await file.slice(0, MAX_REPORT_BYTES + 1).arrayBuffer()));
  } catch (error) {
    const why = (): string =>
      error instanceof ReportError ? error.describe(benchText.value.reportFaults) : String(error);
    notify({ text: () => benchText.value.unreadable(file.name, why()) });
    return null;
  }
}

function Status({ progress, trouble }: Run): JSX.Element | null {
  const text = benchText.value;
  if (trouble) {
    return (
      <p class="bench-warning" role="alert">
        {trouble.say(text)}
      </p>
    );
  }
  return (
    progress && (
      <div class="bench-progress">
        <progress aria-label={text.progress} value={progress.done} />
        <p>
          {text.steps[progress.step]} · {progress.contender} <b>{formatNumber(progress.done * 100)}%</b>
        </p>
        <p class="bench-note">{text.stay}</p>
      </div>
    )
  );
}

function Findings({ outcome, earlier }: { outcome: Outcome; earlier: Report | null }): JSX.Element {
  const text = benchText.value;
  const { results, cached, ramp, simulation } = outcome.report;
  const note = `${text.figuresNote} ${text.simulation(figure(simulation.p50))}`;
  return (
    <>
      <TimeChart outcome={outcome} earlier={earlier} />
      {ramp && <RampChart ramp={ramp} />}
      <Figures title={text.figures} note={note} results={results} />
      {cached && <Figures title={text.cached} note={text.cachedNote} results={cached} />}
    </>
  );
}

/** The form, and beside it the results. It is hidden rather than dropped while the wall is watched. */
export function Desk({ isHidden }: { isHidden: boolean }): JSX.Element {
  const run = useRun();
  const text = benchText.value;
  const [form, setForm] = useState(FIRST_FORM);
  const [earlier, setEarlier] = useState<Report | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const findings = useRef<HTMLDivElement>(null);
  const { outcome } = run;
  const plan = planOf(form);
  const isRunning = run.progress !== null;
  const comparison = earlier && outcome && earlier !== outcome.report ? compareReports(earlier, outcome.report) : null;

  // On a narrow screen, the results are under the form.
  useLayoutEffect(() => {
    if (outcome) findings.current?.scrollIntoView({ block: 'start' });
  }, [outcome]);

  // The wall would spoil the figures.
  useLayoutEffect(() => {
    if (isHidden) run.cancel();
  }, [isHidden]);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (isRunning) run.cancel();
    else if (plan) run.start(plan);
  }

  async function onPick({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    const report = file && (await openReport(file));
    if (!report) return;
    setEarlier(report);
    setForm({ ...form, scene: report.scene, sizes: { ...form.sizes, [report.scene]: String(report.size) } });
  }

  return (
    <main class="bench" hidden={isHidden}>
      <form class="panel bench-setup" onSubmit={onSubmit}>
        <h1 class="neon">{text.title}</h1>
        <p class="bench-note">{text.lead}</p>
        <Setup form={form} isLocked={isRunning} onChange={setForm} />
        <button type="submit" class={isRunning ? 'button' : 'button primary'} disabled={!plan}>
          <Icon path={isRunning ? ICONS.close : ICONS.play} />
          {isRunning ? text.cancel : text.run}
        </button>
        <Status {...run} />
        <input ref={picker} type="file" hidden onChange={onPick} />
        {!isRunning && (
          <div class="row">
            <button type="button" class="button" onClick={() => picker.current?.click()}>
              {text.open}
            </button>
            <a class="button" href="#/bench/wall">
              {text.watch}
            </a>
          </div>
        )}
      </form>
      <div ref={findings} class="bench-findings">
        {outcome && <Conditions report={outcome.report} onKeep={() => setEarlier(outcome.report)} />}
        {earlier && <ComparisonPanel earlier={earlier} comparison={comparison} onForget={() => setEarlier(null)} />}
        {outcome ? (
          <Findings outcome={outcome} earlier={comparison?.mismatches.length === 0 ? earlier : null} />
        ) : (
          <Introduction />
        )}
      </div>
    </main>
  );
}
