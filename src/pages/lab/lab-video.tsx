import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CLIP_HERTZ, type ClipPlan } from '../../session/clip.ts';
import type { Services } from '../../session/services.ts';
import { ExportVideo } from '../../ui/export-video.tsx';
import type { Lab } from './lab.ts';
import { createLabClock, MAX_SECONDS } from './lab-clock.ts';
import { safeFileName } from './look-names.ts';
import { startBotScene } from './scenes/bot-scene.ts';
import { startBlockScene, startBoardScene, startEmptyScene } from './scenes/static-scenes.ts';

const USUAL_SECONDS = 10;
/** Nobody can play at the speed of an export, so the bot does. */
const STARTS = {
  bot: startBotScene,
  you: startBotScene,
  board: startBoardScene,
  block: startBlockScene,
  empty: startEmptyScene,
};

/** The lab's scene once more, on the clip's stage and a clock of its own. */
function sceneOf(lab: Lab, fromSeconds: number): ClipPlan['startScene'] {
  return (services, host) => {
    const clock = createLabClock(true);
    clock.seconds = fromSeconds;
    const scene = STARTS[lab.sceneName.value](services, host, clock, lab.sampleBlock);
    return {
      draw(frame) {
        clock.frame = frame;
        clock.seconds = fromSeconds + frame / CLIP_HERTZ;
        clock.steadyMs = (frame * 1000) / CLIP_HERTZ;
        scene.draw(clock.steadyMs);
      },
      stop: scene.stop,
    };
  };
}

export function LabVideo({ lab, services, onClose }: { lab: Lab; services: Services; onClose(): void }): JSX.Element {
  const [look] = useState(lab.look);
  // The lab would take half of the machine from the export.
  useLayoutEffect(() => {
    const { isRunning } = lab.clock;
    const wasRunning = isRunning.value;
    isRunning.value = false;
    return () => {
      isRunning.value = wasRunning;
    };
  }, [lab]);
  return (
    <ExportVideo
      services={services}
      look={look}
      fileName={safeFileName(look.name) || lab.fileName()}
      span={{ from: 0, length: USUAL_SECONDS, latest: MAX_SECONDS }}
      sceneFrom={(from) => sceneOf(lab, from)}
      onClose={onClose}
    />
  );
}
