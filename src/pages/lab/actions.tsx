import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { withLayerNote } from '../../shader/import/layer-of-source.ts';
import { LAYERS } from '../../shader/layers.ts';
import { pictureIdsIn } from '../../shader/pictures.ts';
import { writeFrag } from '../../shader/write-frag.ts';
import { chooseLook } from '../../storage/looks/choose-look.ts';
import type { Look } from '../../storage/looks/look.ts';
import { picturesNamedIn } from '../../storage/looks/pictures.ts';
import { labText } from '../../text/lab.ts';
import { looksText } from '../../text/looks.ts';
import { videoText } from '../../text/video.ts';
import { download } from '../../ui/download.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import { copyLink, linkTo } from '../../ui/share-link.ts';
import type { App } from '../app.ts';
import { givenFiles } from './choose-files.ts';
import { importFiles } from './import-files.ts';
import type { Lab } from './lab.ts';
import { LabVideo } from './lab-video.tsx';
import { exportLook } from './look-file.ts';
import { writeLookLink } from './look-link.ts';
import { safeFileName } from './look-names.ts';
import { LooksDialog } from './looks-dialog.tsx';
import { Refusal } from './refusal.ts';

function offerFile(look: Look, text: () => string, brief = false): void {
  const run = (): void => {
    dismiss();
    exportLook(look);
  };
  const dismiss = notify({ text, brief, calm: true, action: { label: () => labText.value.exportLook, run } });
}

function share(look: Look): void {
  const link = picturesNamedIn(JSON.stringify(look)).then((pictures) => writeLookLink(look, pictures));
  copyLink(link.then((tail) => linkTo(`#/lab${tail}`))).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    offerFile(look, () => labText.value.tooLongToLink);
  });
}

export function Actions({ lab, app }: { lab: Lab; app: App }): JSX.Element {
  const text = labText.value;
  const chosen = app.look;
  const [showsVideo, setShowsVideo] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const [showsLooks, setShowsLooks] = useState(false);

  async function play(): Promise<void> {
    for (const layer of LAYERS) {
      if (await lab.editors[layer].runs()) continue;
      lab.layer.value = layer;
      return void notify({ text: () => labText.value.notRunning, brief: true });
    }
    if (chooseLook(chosen, lab.look())) location.hash = '#/';
    else notify({ text: () => looksText.value.noRoom });
  }

  const actions = {
    looks: () => setShowsLooks(true),
    import: () => files.current?.click(),
    export() {
      const { layer, draft, text: source } = lab.editors[lab.layer.value];
      const frag = withLayerNote(writeFrag(source.value, draft.value.values), layer);
      download(`${lab.fileName()}.frag`, new Blob([frag], { type: 'application/octet-stream' }));
      offerFile(lab.look(), () => labText.value.exportHolds[layer], pictureIdsIn(frag).length === 0);
    },
    async png() {
      const picture = await lab.picture();
      if (picture) download(`${safeFileName(lab.look().name) || lab.fileName()}.png`, picture);
    },
    video: () => setShowsVideo(true),
    share: () => share(lab.look()),
  };

  return (
    <div class="row actions">
      {(Object.keys(actions) as (keyof typeof actions)[]).map((name) => (
        <button
          key={name}
          type="button"
          class="icon-button action"
          title={name === 'export' ? text.exportHolds[lab.layer.value] : undefined}
          aria-label={name === 'video' ? videoText.value.title : undefined}
          onClick={actions[name]}
        >
          <Icon path={ICONS[name === 'looks' ? 'save' : name]} />
          {text[name]}
        </button>
      ))}
      <button type="button" class="button primary" onClick={play}>
        <Icon path={ICONS.play} />
        {text.play}
      </button>
      <input
        ref={files}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          importFiles(lab, givenFiles(currentTarget.files));
          currentTarget.value = '';
        }}
      />
      {showsVideo && <LabVideo lab={lab} services={app} onClose={() => setShowsVideo(false)} />}
      {showsLooks && <LooksDialog lab={lab} inGame={chosen.value} onClose={() => setShowsLooks(false)} />}
    </div>
  );
}
