import type { JSX } from 'preact';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { replayScene } from '../../session/clip-scenes.ts';
import { ExportVideo } from '../../ui/export-video.tsx';
import type { App } from '../app.ts';

/** For the last clear's light to fade. */
const ENDING_SECONDS = 1;

interface ReplayVideoProps {
  app: App;
  timeline: Timeline;
  fileName: string;
  onClose(): void;
}

/** It offers the whole game, in the player's own look. */
export function ReplayVideo({ app, timeline, fileName, onClose }: ReplayVideoProps): JSX.Element {
  const seconds = timeline.result.time / 1000;
  return (
    <ExportVideo
      services={app}
      look={app.look.value}
      fileName={fileName}
      span={{ from: 0, length: seconds + ENDING_SECONDS, latest: seconds }}
      sceneFrom={(from) => replayScene(timeline, from * 1000)}
      onClose={onClose}
    />
  );
}
