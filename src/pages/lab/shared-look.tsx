import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LAYERS } from '../../shader/layers.ts';
import { writeFrag } from '../../shader/write-frag.ts';
import { isDefault } from '../../storage/looks/look.ts';
import { storePictures } from '../../storage/looks/pictures.ts';
import { textOf } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { looksText } from '../../text/looks.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import type { Lab } from './lab.ts';
import { type LinkedLook, readLookLink } from './look-link.ts';
import { textOfRefusal } from './refusal.ts';

function leaveLink(): void {
  location.replace('#/lab');
}

/** Shows the code of a link's look, and asks before any of it is compiled. */
export function SharedLook({ lab, link }: { lab: Lab; link: string }): JSX.Element | null {
  const text = labText.value;
  const layerNames = looksText.value.layers;
  const [look, setLook] = useState<LinkedLook | null>(null);
  useLayoutEffect(() => {
    readLookLink(link).then(setLook, (error) => {
      notify({ text: () => textOfRefusal(labText.value.theLink, error) });
      // Unless the user has gone elsewhere meanwhile.
      if (location.hash.endsWith(link)) leaveLink();
    });
  }, [link]);
  if (!look) return null;

  const run = async (): Promise<void> => {
    const { pictures, ...opened } = look;
    if (pictures) await storePictures(pictures);
    lab.open(opened);
    lab.layer.value = LAYERS.find((layer) => look[layer].source !== null) ?? 'block';
    if (location.hash.endsWith(link)) leaveLink();
  };
  return (
    <Dialog title={look.name ? `${text.shared} · ${look.name}` : text.shared} onClose={leaveLink}>
      <p class="dim">{text.sharedWarning}</p>
      {LAYERS.filter((layer) => layer !== 'screen' || !isDefault(look, layer)).map((layer) => (
        <label key={layer} class="shared-code stack">
          <span class="caption">{layerNames[layer]}</span>
          <textarea readOnly rows={8} wrap="off" value={writeFrag(textOf(layer, look[layer]), look[layer].values)} />
        </label>
      ))}
      <div class="row">
        <button type="button" class="button primary" onClick={run}>
          {text.runShared}
        </button>
        <button type="button" class="button" onClick={leaveLink}>
          {text.cancel}
        </button>
      </div>
    </Dialog>
  );
}
