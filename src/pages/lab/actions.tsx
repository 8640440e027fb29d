import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LAYERS } from '../../shader/prepare.ts';
import type { Look } from '../../storage/looks/look.ts';
import { textOf } from '../../storage/looks/presets.ts';
import type { Saved } from '../../storage/saved.ts';
import { labText } from '../../text/lab.ts';
import { download } from '../../ui/download.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import { copyLink, linkTo } from '../../ui/share-link.ts';
import { writeFrag } from './frag-file.ts';
import { importFiles } from './import-files.ts';
import type { Lab } from './lab.ts';
import { writeLookLink } from './look-link.ts';
import { LooksDialog } from './looks-dialog.tsx';

export function Actions({ lab, chosen }: { lab: Lab; chosen: Saved<Look> }): JSX.Element {
  const text = labText.value;
  const files = useRef<HTMLInputElement>(null);
  const [showsLooks, setShowsLooks] = useState(false);
  const sheet = () => lab.workshops[lab.layer.value].sheet.value;
  const fileName = (): string => (sheet().name || sheet().preset).replace(/[^\p{L}\p{N}_-]+/gu, '-');

  async function play(): Promise<void> {
    for (const layer of LAYERS) {
      if (await lab.workshops[layer].runs()) continue;
      lab.layer.value = layer;
      return void notify({ text: () => labText.value.notRunning, brief: true });
    }
    chosen.update(() => lab.look(sheet().name));
    location.hash = '#/';
  }

  const actions = {
    looks: () => setShowsLooks(true),
    import: () => files.current?.click(),
    export() {
      const frag = writeFrag(textOf(sheet().layer, sheet()), sheet().values);
      download(`${fileName()}.frag`, new Blob([frag], { type: 'application/octet-stream' }));
    },
    async png() {
      const picture = await lab.picture();
      if (picture) download(`${fileName()}.png`, picture);
    },
    share: async () => copyLink(linkTo(`#/lab${await writeLookLink(lab.look(sheet().name))}`)),
  };

  return (
    <div class="actions">
      {(Object.keys(actions) as (keyof typeof actions)[]).map((name) => (
        <button key={name} type="button" class="action" onClick={actions[name]}>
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
          importFiles(lab, [...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      {showsLooks && <LooksDialog lab={lab} inGame={chosen.value} onClose={() => setShowsLooks(false)} />}
    </div>
  );
}
