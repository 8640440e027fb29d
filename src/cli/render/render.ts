import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { readBytes } from '../read-file.ts';
import { UsageError } from '../usage-error.ts';
import { MAX_FRAMES, MAX_SIDE_PX, type Request, readRequest } from './arguments.ts';
import type { Renderer } from './drive.ts';
import { faultLine } from './fault-line.ts';
import { readJobs } from './read-jobs.ts';

const HELP = `Usage: jfso render FILE... --out PATH [options]

Draws a shader, a look or a replay with no window. A shader is a .frag, Shadertoy's JSON,
or RetroArch's .glsl or .glslp.

  --out PATH      Ends in .png, .mp4 or .webm. For several files it is a folder, and a.json gives a.png
  --size WxH      Up to ${MAX_SIDE_PX} a side (default 1280x720)
  --frames N      Frames 1/60 s apart, from iTime 0, up to ${MAX_FRAMES} (default 1). A PNG is the last
  --scene NAME    board (a full well; the default) or none (no well, blocks or effects)
  --layer NAME    block, backdrop or screen (default: by the file. Shadertoy's are backdrops, RetroArch's screens)

Exits with 1 if any file fails, with FILE:LINE: message for each and the others still drawn, and with 2 on bad
arguments. It gives up on a frame after 60 s. The browser is CHROME_PATH, or the first Chrome or Chromium found.`;

/** Gives the path for each next output of a file. A name that is taken gets a number, so none replaces another. */
function createNamer({ files, out, isFolder }: Request): (file: string) => string {
  const taken = new Set<string>();
  const stems = new Set(files.map((file) => parse(file).name.toLowerCase()));
  return (file) => {
    const { dir, name, ext } = isFolder ? { dir: out, name: parse(file).name, ext: '.png' } : parse(out);
    let free = name;
    for (let copy = 2; taken.has(free.toLowerCase()) || (free !== name && stems.has(free.toLowerCase())); copy++) {
      free = `${name}-${copy}`;
    }
    taken.add(free.toLowerCase());
    return join(dir, free + ext);
  };
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Returns whether all that the file holds was drawn. */
async function renderFile(path: string, request: Request, renderer: Renderer, nameFor: (file: string) => string) {
  const { jobs, faults, isPlainText } = await readJobs(path, request);
  const failures = faults.map((fault) => faultLine(path, fault));
  for (const [index, job] of jobs.entries()) {
    const out = nameFor(path);
    const rendered = await renderer.render(job, (done) => showProgress(`${out}: frame ${done} of ${job.frames}`));
    showProgress('');
    if ('faults' in rendered) {
      const which = jobs.length > 1 ? ` (shader ${index + 1} of ${jobs.length})` : '';
      for (const fault of rendered.faults)
        failures.push(faultLine(path, fault, isPlainText ? {} : job.sources) + which);
      continue;
    }
    await writeFile(out, rendered.file);
    console.log([out, ...rendered.notes].join('\n  '));
    if (typeof job.scene === 'object' && job.frames === 1) {
      console.log(
        `  This is the game's first frame. All of it is --frames ${Math.ceil((job.scene.result.time / 1000) * 60) + 1}.`,
      );
    }
  }
  for (const failure of failures) console.error(failure);
  return failures.length === 0;
}

export async function run(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  const request = readRequest(args);
  // A mistyped name is told of before anything is drawn. A pipe can be read only once, so it is not tried.
  for (const path of request.files) if (!(await stat(path).catch(() => null))?.isFIFO()) await readBytes(path, 0);
  await mkdir(request.isFolder ? request.out : dirname(request.out), { recursive: true }).catch((error: Error) => {
    throw new UsageError(`cannot write to ${request.out}: ${error.message}`);
  });

  const renderer = await (await import('./drive.ts')).startRenderer();
  const nameFor = createNamer(request);
  let code = 0;
  try {
    for (const path of request.files) if (!(await renderFile(path, request, renderer, nameFor))) code = 1;
  } finally {
    await renderer.stop();
  }
  return code;
}
