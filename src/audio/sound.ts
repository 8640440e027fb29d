import { listenTo } from '../input/listen.ts';
import type { Tone } from './cues.ts';

const MAX_VOICES = 24;
const ATTACK_SECONDS = 0.003;
const SILENT_GAIN = 0.001;

export interface Sound {
  /** Plays now or never: nothing is queued while audio is refused, asleep or in a hidden tab. */
  play(tones: readonly Tone[]): void;
  stop(): void;
}

/** `volume` is 0 to 1. Browsers allow audio only after a gesture, so that is when it starts. */
export function startSound(volume: () => number): Sound {
  let context: AudioContext | null = null;
  let isRefused = false;
  let voices = 0;

  function wake(): void {
    if (isRefused || volume() === 0) return;
    try {
      context ??= new AudioContext({ latencyHint: 'interactive' });
      if (context.state !== 'running') context.resume().catch(() => {});
    } catch {
      isRefused = true;
    }
  }

  function voice(audio: AudioContext, { wave, hertz, slide = 1, delayMs = 0, lengthMs, gain }: Tone): void {
    const start = audio.currentTime + delayMs / 1000;
    const end = start + lengthMs / 1000;
    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, end);
    // Loudness is heard roughly as the square root of gain.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * volume() ** 2, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT_GAIN * volume() ** 2, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.onended = () => {
      voices--;
      envelope.disconnect();
    };
    oscillator.start(start);
    oscillator.stop(end);
    voices++;
  }

  const stopListening = listenTo(window, { keydown: wake, pointerup: wake }, { capture: true });
  return {
    play(tones) {
      if (context?.state !== 'running' || document.hidden || volume() === 0) return;
      for (const tone of tones) if (voices < MAX_VOICES) voice(context, tone);
    },
    stop() {
      stopListening();
      context?.close();
    },
  };
}
