import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shorten } from '../../engine/option-kinds.ts';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { ttcText } from '../../text/ttc.ts';
import { notify } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { TtcDialog } from './dialog.tsx';
import { MAX_TTC_BYTES, readTtc, type TtcFault } from './read-ttc.ts';

let dismissRefusal = (): void => {};

function refuseInRound(): void {
  dismissRefusal = notify({ text: () => ttcText.value.inRound, brief: true });
}

function textOf(fault: TtcFault): string {
  const { faults } = ttcText.value;
  if (fault.kind === 'field') return faults.field(fault.field, fault.value, fault.range);
  return fault.kind === 'large' ? faults.large(MAX_TTC_BYTES / 1e6) : faults[fault.kind];
}

/** Puts a config's changes in `dialog` for the user to accept, or says what the file is instead. */
export async function openTtc(
  app: App,
  files: readonly File[],
  dialog: Signal<JSX.Element | null>,
  isInLiveRound: ReadonlySignal<boolean>,
): Promise<void> {
  dismissRefusal();
  if (files.length > 1) {
    dismissRefusal = notify({ text: () => ttcText.value.oneAtATime });
    return;
  }
  const name = shorten(files[0].name);
  const reading = await readTtc(files[0]);
  if (!('ttc' in reading)) {
    dismissRefusal = notify({ text: () => ttcText.value.refused(name, textOf(reading)) });
    return;
  }
  if (isInLiveRound.value) return refuseInRound();

  app.interrupt('away');
  const opener = document.activeElement as HTMLElement | null;
  const stopListening = stopAll(
    listenTo(window, { hashchange: close }),
    onChange(isInLiveRound, () => {
      close();
      refuseInRound();
    }),
  );
  function close(): void {
    stopListening();
    dialog.value = null;
    // All else is inert until the dialog has gone.
    setTimeout(() => opener?.focus());
  }
  dialog.value = <TtcDialog settings={app.settings} fileName={name} ttc={reading.ttc} onClose={close} />;
}
