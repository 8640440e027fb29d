import { buildMatchTimeline } from '../../engine/match/timeline.ts';
import { runAtOnce } from '../../engine/replay/job.ts';
import { readLog } from '../../engine/replay/log-codec.ts';
import { startReplay } from '../../engine/replay/replay.ts';
import { buildTimeline } from '../../engine/replay/timeline.ts';
import { ClipError, type ClipPlan, openClip } from '../../session/clip.ts';
import { boardScene, emptyScene } from '../../session/clip-scenes.ts';
import { createMatchPlayer } from '../../session/match-player.ts';
import { createReplayPlayer } from '../../session/replay-player.ts';
import type { Services } from '../../session/services.ts';
import { fromBase64, toBase64 } from '../../shader/pictures.ts';
import { textOfClipError } from '../../ui/clip-text.ts';
import { textOfImportNote } from '../../ui/import-text.ts';
import { replayScene } from '../../ui/replay-scene.ts';
import { textOfProblem, titleOfPass } from '../../ui/shader-problem-text.ts';
import type { RenderFault, RenderJob } from './job.ts';

type OnFrame = (done: number) => Promise<void>;

function sceneOf({ scene }: RenderJob): ClipPlan['startScene'] {
  if (typeof scene === 'string') return scene === 'board' ? boardScene : emptyScene;
  if ('players' in scene) return replayScene(createMatchPlayer(runAtOnce(buildMatchTimeline(scene))), 0);
  const timeline = runAtOnce(buildTimeline(startReplay(scene), readLog(scene.log), scene.result.time));
  return replayScene(createReplayPlayer(timeline), 0);
}

async function render(services: Services, job: RenderJob, onFrame: OnFrame): Promise<Blob> {
  const { widthPx, heightPx, format, frames, pictures } = job;
  const clip = await openClip(services, {
    widthPx,
    heightPx,
    shaders: Object.fromEntries(Object.entries(job.sources).map(([layer, source]) => [layer, { source, values: {} }])),
    isForced: true,
    loadPicture: async (id) => (Object.hasOwn(pictures, id) ? new Blob([fromBase64(pictures[id])]) : null),
    startScene: sceneOf(job),
  });
  try {
    await onFrame(0);
    if (format !== 'png') {
      const { encodeVideo } = await import('../../session/encode-video.ts');
      return await encodeVideo(clip, format, frames, onFrame);
    }
    for (let frame = 0; frame < frames; frame++) {
      clip.draw(frame);
      await onFrame(frame + 1);
    }
    const picture = await new Promise<Blob | null>((resolve) => clip.canvas.toBlob(resolve));
    if (!picture) throw new ClipError('size');
    return picture;
  } finally {
    clip.stop();
  }
}

function faultsOf(error: unknown): RenderFault[] {
  if (!(error instanceof ClipError) || error.problems.length === 0) return [{ message: textOfClipError(error) }];
  return error.problems.map(({ layer, problem }) => ({
    layer,
    pass: problem.pass && titleOfPass(problem.pass),
    line: problem.line,
    message: textOfProblem(layer, problem),
  }));
}

/** Makes the page draw for `jfso render`, in place of showing the game. */
export function serveRenderJobs(services: Services, onFrame: OnFrame): void {
  let file = new Blob();
  services.frames.stop();
  window.jfsoRender = {
    async run(job) {
      try {
        file = await render(services, job, onFrame);
        return { bytes: file.size, notes: job.notes.map(textOfImportNote) };
      } catch (error) {
        return { faults: faultsOf(error) };
      }
    },
    read: async (from, to) => toBase64(new Uint8Array(await file.slice(from, to).arrayBuffer())),
  };
}
