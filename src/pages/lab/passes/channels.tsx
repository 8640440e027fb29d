import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATED } from '../../../shader/generated.ts';
import { pictureIdsIn } from '../../../shader/pictures.ts';
import { LIVE_SOURCES, PASS_NAMES, PICTURE_PREFIX } from '../../../shader/sections.ts';
import { labText } from '../../../text/lab.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { chooseFiles } from '../choose-files.ts';
import type { LayerEditor } from '../layer-editor.ts';
import { addPictures } from './add-pictures.ts';
import { type Binding, bindChannel, boundTo, channelsOf, hasChannels } from './bindings.ts';
import { nameOfSource } from './names.ts';
import { Thumbnail } from './thumbnail.tsx';

interface ChannelsProps {
  editor: LayerEditor;
  thumbnailCount: ReadonlySignal<number>;
}

interface ChannelProps {
  editor: LayerEditor;
  index: number;
  binding: Binding | null;
}

function Sampler({ binding, onChange }: { binding: Binding; onChange(next: Binding): void }): JSX.Element {
  const text = labText.value;
  return (
    <div class="sampler">
      <Choice
        label={text.filter}
        names={text.filters}
        value={binding.filter}
        onChange={(filter) => onChange({ ...binding, filter })}
      />
      <Choice
        label={text.wrap}
        names={text.wraps}
        value={binding.wrap}
        onChange={(wrap) => onChange({ ...binding, wrap })}
      />
      {(['flip', 'srgb'] as const).map((flag) => (
        <label key={flag} class="inline">
          <input
            type="checkbox"
            checked={binding[flag]}
            onChange={(e) => onChange({ ...binding, [flag]: e.currentTarget.checked })}
          />
          {text[flag]}
        </label>
      ))}
    </div>
  );
}

function ChannelDialog({ editor, index, binding, onClose }: ChannelProps & { onClose(): void }): JSX.Element {
  const text = labText.value;
  // A picture that is unbound here stays on offer until the dialog closes.
  const [pictures] = useState(() => new Set<string>());
  for (const id of pictureIdsIn(editor.text.value)) pictures.add(PICTURE_PREFIX + id);
  const names = editor.passes.tabs.value.map(({ name }) => name);
  const buffers = PASS_NAMES.filter((name) => name !== 'image' && names.includes(name));
  const isScreen = editor.layer === 'screen';
  const bind = (next: Binding | null): void => bindChannel(editor, index, next);
  const hint = binding && Object.entries(text.sourceHints).find(([start]) => binding.source.startsWith(start))?.[1];

  const option = (source: string | null): JSX.Element => (
    <button
      key={source}
      type="button"
      class="source"
      aria-pressed={source === (binding?.source ?? null)}
      // The second half of a double click on the channel lands here.
      onClick={({ detail }) => detail < 2 && source !== binding?.source && bind(source ? boundTo(source) : null)}
    >
      <Thumbnail source={source} />
      {source ? nameOfSource(source) : text.nothing}
    </button>
  );
  const addPicture = async (): Promise<void> => addPictures(editor, await chooseFiles({ accept: 'image/*' }), index);

  return (
    <Dialog title={`iChannel${index}`} onClose={onClose}>
      <div class="source-groups" data-channel={index}>
        <h3 class="caption">{text.sourceGroups.live}</h3>
        {!(isScreen && index === 0) && option(null)}
        {[...(isScreen ? ['scene'] : []), 'previous', ...buffers, ...LIVE_SOURCES].map(option)}
        <h3 class="caption">{text.sourceGroups.pictures}</h3>
        <button type="button" class="source" onClick={({ detail }) => detail < 2 && addPicture()}>
          <span class="thumbnail">
            <Icon path={ICONS.import} />
          </span>
          {text.addPicture}
        </button>
        {[...pictures, ...Object.keys(GENERATED)].map(option)}
      </div>
      <p class="note source-hint">{hint ?? text.channelHint(index)}</p>
      <fieldset disabled={!binding} aria-label={text.sampler}>
        <Sampler binding={binding ?? boundTo('')} onChange={bind} />
      </fieldset>
    </Dialog>
  );
}

function ChannelTile({ thumbnailCount, ...props }: ChannelProps & ChannelsProps): JSX.Element {
  const { editor, index, binding } = props;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="channel" data-channel={index} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Thumbnail
          source={binding?.source ?? null}
          live={{ count: thumbnailCount, read: (sidePx) => editor.thumbnail(index, sidePx) }}
        />
        <code>{`iChannel${index}`}</code>
        <span class="dim">{binding ? nameOfSource(binding.source) : labText.value.nothing}</span>
      </button>
      {isOpen && <ChannelDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** The four channels of the pass in view. They only read and write its `#pragma channel` lines. */
export function Channels({ editor, thumbnailCount }: ChannelsProps): JSX.Element | null {
  // A string, so that a key which changes no channel renders nothing.
  const json = useComputed(() => JSON.stringify(hasChannels(editor.passes.active.value) ? channelsOf(editor) : []));
  const bindings: (Binding | null)[] = JSON.parse(json.value);
  if (bindings.length === 0) return null;
  return (
    <section class="channels" aria-label={labText.value.channels}>
      {bindings.map((binding, index) => (
        <ChannelTile key={index} editor={editor} index={index} binding={binding} thumbnailCount={thumbnailCount} />
      ))}
    </section>
  );
}
