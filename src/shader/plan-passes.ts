import type { PassHost, TextureKind } from './channels.ts';
import { GENERATED } from './generated.ts';
import type { Layer } from './layers.ts';
import { plainGlsl } from './plain-glsl.ts';
import { type Problem, problem } from './problems.ts';
import {
  CHANNEL_COUNT,
  type Channel,
  DEFAULT_SAMPLER,
  LIVE_SOURCES,
  PASS_NAMES,
  type PassName,
  pictureIdOf,
  readChannels,
  type Section,
  type Sections,
  sectionAt,
  splitSections,
  unreadPragmas,
} from './sections.ts';

/** `previous` has become the name of its own pass. `line` counts in the whole text. */
export type PlannedChannel = Channel & { line: number | null };

export interface PlannedPass {
  name: PassName;
  /** Common, then its own code. No edit of another pass changes it, so its program can be kept. */
  source: string;
  /** For each line of `source`, the line of the whole text. */
  lines: number[];
  host: PassHost;
  /** By index. */
  channels: (PlannedChannel | null)[];
  /** Whether it, or a pass before it, reads its last frame. */
  hasFeedback: boolean;
}

export interface Plan {
  /** In the order in which they run. */
  passes: PlannedPass[];
  problems: Problem[];
  /** Moves a problem from the lines of `pass.source`, if given, to the whole text, and names its pass. */
  locate(found: Problem, pass?: PlannedPass): Problem;
}

const OUTPUTS: Partial<Record<PassName, PassHost['output']>> = { image: 'image', cube_a: 'cube' };
const KNOWN_SOURCES: readonly string[] = ['scene', 'previous', ...LIVE_SOURCES, ...Object.keys(GENERATED)];
const BUFFER_SOURCES: readonly string[] = PASS_NAMES.filter((name) => name !== 'image');

function kindOf(channel: Channel | null): TextureKind {
  if (channel?.source === 'cube_a') return 'cube';
  return Object.entries(GENERATED).find(([name]) => name === channel?.source)?.[1].kind ?? '2d';
}

function hasSections({ sections }: Sections): boolean {
  return sections[0].firstLine > 1;
}

function locator(whole: Sections): Plan['locate'] {
  return (found, pass) => {
    const line = pass && found.line ? pass.lines[Math.min(found.line, pass.lines.length) - 1] : found.line;
    const name = line ? sectionAt(whole, line)?.name : pass?.name;
    return hasSections(whole) && name ? { ...found, line, pass: name } : { ...found, line };
  };
}

/** Says what each pass of a backdrop or a screen compiles, and what it reads. */
export function planPasses(layer: Layer, source: string): Plan {
  const whole = splitSections(source);
  const { header, sections } = whole;
  const problems: Problem[] = [];
  const sectionOf = (wanted: string): Section | undefined => sections.find(({ name }) => name === wanted);
  for (const section of sections) {
    if (sectionOf(section.name) !== section)
      problems.push(problem('error', 'twice', section.firstLine - 1, section.name));
  }
  for (const { name, line } of unreadPragmas(source)) {
    if (name === 'channel') problems.push(problem('warning', 'channelForm', line));
    else if (hasSections(whole)) problems.push(problem('error', 'passName', line));
  }
  if (!sectionOf('image')) problems.push(problem('error', 'noImage'));
  const common = [plainGlsl(header).trim() ? { code: header, firstLine: 1 } : [], sectionOf('common') ?? []].flat();

  /** Release 1.0.0 ignored every such pragma, so one that names nothing only leaves its channel empty. */
  function isReadable({ source, line }: PlannedChannel): boolean {
    if (source === 'scene' && layer !== 'screen') {
      problems.push(problem('warning', 'noScene', line));
      return false;
    }
    if (KNOWN_SOURCES.includes(source) || pictureIdOf(source)) return true;
    const isBuffer = BUFFER_SOURCES.includes(source);
    if (isBuffer && sectionOf(source)) return true;
    problems.push(problem('warning', isBuffer ? 'noBuffer' : 'source', line, source));
    return false;
  }

  const passes = PASS_NAMES.flatMap((name) => {
    const own = sectionOf(name);
    if (!own) return [];
    const parts = [...common, own];
    const code = parts.map((part) => part.code).join('\n');
    const lines = parts.flatMap((part) => part.code.split('\n').map((_, index) => part.firstLine + index));
    const channels: PlannedPass['channels'] = Array(CHANNEL_COUNT).fill(null);
    if (layer === 'screen') channels[0] = { ...DEFAULT_SAMPLER, index: 0, source: 'scene', line: null };
    const codeLines = code.split('\n');
    for (const read of readChannels(code)) {
      const channel = { ...read, line: lines[read.line - 1] };
      if (isReadable(channel))
        channels[read.index] = { ...channel, source: read.source === 'previous' ? name : read.source };
      // Another source or sampler needs no other program.
      if (!/\/\*|\*\/|\\$/.test(codeLines[read.line - 1])) codeLines[read.line - 1] = '';
    }
    const host = { output: OUTPUTS[name] ?? 'buffer', channels: channels.map(kindOf) };
    return { name, source: codeLines.join('\n'), lines, host, channels };
  });

  const locate = locator(whole);
  const isReadBy = (name: PassName, readers: typeof passes): boolean =>
    readers.some(({ channels }) => channels.some((channel) => channel?.source === name));
  return {
    passes: passes.map((pass, at) => ({ ...pass, hasFeedback: isReadBy(pass.name, passes.slice(0, at + 1)) })),
    problems: problems.map((found) => locate(found)),
    locate,
  };
}
