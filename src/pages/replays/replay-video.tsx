import type { JSX } from 'preact';
import type { ReplayPlayer } from '../../session/replay-player.ts';
import { ExportVideo } from '../../ui/export-video.tsx';
import { replayScene } from '../../ui/replay-scene.ts';
import type { App } from '../app.ts';

/** For the last clear's light to fade. */
const ENDING_SECONDS = 1;

interface ReplayVideoProps {
  app: App;
  player: ReplayPlayer;
  fileName: string;
  onClose(): void;
}

/** It offers the whole game, in the player's own look. */
export function ReplayVideo({ app, player, fileName, onClose }: ReplayVideoProps): JSX.Element {
  const seconds = player.timeline.result.time / 1000;
  return (
    <ExportVideo
      services={app}
      look={app.look.value}
      fileName={fileName}
      span={{ from: 0, length: seconds + ENDING_SECONDS, latest: seconds }}
      sceneFrom={(from) => replayScene(player, from * 1000)}
      onClose={onClose}
    />
  );
}
