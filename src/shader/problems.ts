import type { PragmaName } from './pragmas.ts';
import { OWN_PREFIX } from './prepare.ts';

type CompileFault = 'size' | 'compiler' | 'unfinished' | 'comment' | 'typo' | 'entry' | 'channel' | 'texture' | 'unfed';
/** In the sections of a text, or in what their channels read. */
type PassFault = 'twice' | 'noImage' | 'passName' | ChannelFault;
type ChannelFault = 'channelForm' | 'source' | 'noBuffer' | 'noScene' | 'picture' | 'brokenPicture' | 'largePicture';
/** In a RetroArch screen. */
type RetroArchFault = 'presetKey' | 'presetValue' | 'presetCount' | 'presetShader' | 'stages' | 'largePass';
/** What this machine lacks. */
type GpuFault = 'extension' | 'halfFloat' | 'memory';
/** Found by the estimate of its size, the loop guard and the probe. */
type CostFault = 'large' | 'unfollowed' | 'long' | 'endless' | 'slow';
/** Found by running the shader, and remembered. */
type Failure = 'hung' | 'context' | 'slowFrames';
export type ProblemKind = CompileFault | PragmaName | PassFault | RetroArchFault | GpuFault | CostFault | Failure;

/** An error stops a shader. A hold stops it until the author runs it anyway. A warning lets it run. */
type Severity = 'error' | 'hold' | 'warning';

export interface Problem {
  kind: ProblemKind;
  severity: Severity;
  /** In the author's own text. Null if no one line is at fault. */
  line: number | null;
  /** The compiler's words, a name or a figure, as `kind` needs. */
  detail: string;
  /** In a text with several passes, the one at fault, as its pragma names it. `line` counts in the whole text. */
  pass?: string;
}

export function problem(severity: Severity, kind: ProblemKind, line: number | null = null, detail = ''): Problem {
  return { kind, severity, line, detail };
}

export function isBlocking({ severity }: Problem): boolean {
  return severity !== 'warning';
}

/** Whether other values of its sliders may let the shader run. */
export function mayPassRetuned({ severity, kind }: Problem): boolean {
  return severity === 'hold' || kind === 'endless' || kind === 'long';
}

/** How a shader's last run on this machine ended. 'forced' is a Run anyway that went well. */
export type Outcome = Failure | 'forced';

/** Remembers shader failures from one visit to the next. */
export interface FailureLog {
  get(source: string): Outcome | undefined;
  set(source: string, outcome: Outcome | undefined): void;
  /** Our own shaders are never blamed. */
  isExempt(source: string): boolean;
}

const CUBE_ENTRY = 'void mainCubemap(out vec4 fragColor, in vec2 fragCoord, in vec3 rayOri, in vec3 rayDir)';
const MOST_PROBLEMS = 50;
/** As Chromium and Firefox say it. */
const NO_SHADE = /Function shade\(\) called by|Undefined function 'shade\(\)'/;

/**
 * Browsers check GLSL themselves before any driver sees it, and all write `ERROR: 0:12: what`. A log in
 * another form is a driver's, about text that the browser has rewritten: its line numbers mean nothing.
 */
export function problemsInLog(log: string, lineCount: number): Problem[] {
  const entries = log.replaceAll('\0', '').replaceAll(OWN_PREFIX, '').split('\n');
  const found = new Map<string, Problem>();
  for (const entry of entries.map((text) => text.trim()).filter(Boolean)) {
    const [, level, number, detail = entry] = /^(ERROR|WARNING): -?\d+:(-?\d+|\?) ?: *(.*)/.exec(entry) ?? [];
    const line = Number(number) >= 1 ? Number(number) : null;
    const channel = /^'(iChannel\w+)' : undeclared/.exec(detail)?.[1];
    let one = problem(level === 'WARNING' ? 'warning' : 'error', 'compiler', line, detail);
    if (channel) one = problem('error', 'channel', line, channel);
    else if (line && line > lineCount && detail.includes('mainCubemap'))
      one = problem('error', 'entry', null, CUBE_ENTRY);
    else if (line && line > lineCount)
      one = detail.includes('mainImage') ? problem('error', 'entry') : problem('error', 'unfinished', lineCount);
    else if (NO_SHADE.test(detail)) one = problem('error', 'entry');
    found.set(JSON.stringify(one), one);
  }
  // The other errors on a line that reads a channel only follow from it.
  const problems = [...found.values()];
  const channelLines = new Set(problems.filter(({ kind }) => kind === 'channel').map(({ line }) => line));
  return problems.filter(({ kind, line }) => kind === 'channel' || !channelLines.has(line)).slice(0, MOST_PROBLEMS);
}
