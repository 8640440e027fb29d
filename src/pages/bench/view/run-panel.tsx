import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { notify } from '../../../ui/notices.tsx';
import { RunAborted } from '../measure/run-monitor.ts';
import type { Progress } from '../plan.ts';
import { compareReports } from '../results/compare.ts';
import { MAX_REPORT_BYTES, ReportError, readReport } from '../results/read.ts';
import type { Report } from '../results/report.ts';
import { ComparisonPanel } from './comparison.tsx';
import { figure } from './figure.ts';
import { Introduction } from './introduction.tsx';
import { RampChart } from './ramp-chart.tsx';
import { Conditions, Figures } from './results.tsx';
import { Alert, DEFAULT_FORM, planOf, Setup } from './setup.tsx';
import { TimeChart } from './time-chart.tsx';
import { useRun } from './use-run.ts';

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

function ProgressBar({ step, contender, done }: Progress): JSX.Element {
  const text = benchText.value;
  return (
    <div class="bench-progress">
      <progress aria-label={text.progress} value={done} />
      <p>
        {text.steps[step]} · {contender} <b>{formatNumber(done * 100)}%</b>
      </p>
      <p class="note">{text.stay}</p>
    </div>
  );
}

/** The form and the results. While the wall is shown it is only hidden, so that it keeps them. */
export function RunPanel({ isHidden }: { isHidden: boolean }): JSX.Element {
  const run = useRun();
  const text = benchText.value;
  const [form, setForm] = useState(DEFAULT_FORM);
  const [earlier, setEarlier] = useState<Report | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const resultsPane = useRef<HTMLDivElement>(null);
  const { output, progress, error } = run;
  const plan = planOf(form);
  const isRunning = progress !== null;
  const report = output?.report;
  const comparison = earlier && report && earlier !== report ? compareReports(earlier, report) : null;
  const isComparable = comparison?.mismatches.length === 0;
  const figuresNote = ({ simulation }: Report): string =>
    `${text.figuresNote} ${text.simulation(figure(simulation.p50))}`;

  // On a narrow screen, the results are under the form.
  useLayoutEffect(() => {
    if (output) resultsPane.current?.scrollIntoView({ block: 'start' });
  }, [output]);

  // Drawing the wall would slow the measured frames.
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
    const opened = file && (await openReport(file));
    if (!opened) return;
    setEarlier(opened);
    setForm({ ...form, scene: opened.scene, sizes: { ...form.sizes, [opened.scene]: String(opened.size) } });
  }

  return (
    <main class="bench" hidden={isHidden}>
      <form class="panel bench-setup stack" onSubmit={onSubmit}>
        <h1 class="neon">{text.title}</h1>
        <p class="note">{text.lead}</p>
        <Setup form={form} isLocked={isRunning} onChange={setForm} />
        <button type="submit" class={isRunning ? 'button' : 'button primary'} disabled={!plan}>
          <Icon path={isRunning ? ICONS.close : ICONS.play} />
          {isRunning ? text.cancel : text.run}
        </button>
        {progress && <ProgressBar {...progress} />}
        {error && <Alert text={error instanceof RunAborted ? text.aborted[error.cause] : text.failed(error.message)} />}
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
      <div ref={resultsPane} class="bench-results stack">
        {report && <Conditions report={report} onKeep={() => setEarlier(report)} />}
        {earlier && <ComparisonPanel earlier={earlier} comparison={comparison} onForget={() => setEarlier(null)} />}
        {output ? <TimeChart output={output} earlier={isComparable ? earlier : null} /> : <Introduction />}
        {report?.ramp && <RampChart ramp={report.ramp} />}
        {report && <Figures title={text.figures} note={figuresNote(report)} results={report.results} />}
        {report?.cached && <Figures title={text.cached} note={text.cachedNote} results={report.cached} />}
      </div>
    </main>
  );
}
