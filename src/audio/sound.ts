import { listenTo } from '../input/listen.ts';
import type { Tone } from './cues.ts';
import { synthesize } from './synth.ts';

const MAX_VOICES = 12;

export interface Sound {
  /** Plays now or never: nothing is queued while audio is unavailable, suspended or in a hidden tab. */
  play(tones: readonly Tone[]): void;
  stop(): void;
}

/**
 * `volume` is 0 to 1. Browsers allow audio only after a gesture, so that is when it starts.
 * A pad's press is a gesture that sends no event: call `wake` for it.
 */
export function startSound(volume: () => number): Sound & { wake(): void; output(): AudioNode | null } {
  /** Each cue is rendered once: building its oscillators for every key took longer than the rest of the frame. */
  const rendered = new Map<string, Promise<AudioBuffer>>();
  let output: GainNode | null = null;
  let context: AudioContext | null = null;
  let isUnavailable = false;
  let level = 1;
  let voices = 0;

  function wake(): void {
    if (isUnavailable || volume() === 0) return;
    try {
      context ??= new AudioContext({ latencyHint: 'interactive' });
      if (!output) {
        output = context.createGain();
        output.connect(context.destination);
      }
      if (context.state !== 'running') context.resume().catch(() => {});
    } catch {
      isUnavailable = true;
    }
  }

  function onEnded(): void {
    voices--;
  }

  function playBuffer(buffer: AudioBuffer): void {
    if (!context || !output || voices >= MAX_VOICES) return;
    // Loudness is heard roughly as the square root of gain.
    if (level !== volume()) output.gain.value = volume() ** 2;
    level = volume();
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.onended = onEnded;
    source.connect(output);
    source.start();
    voices++;
  }

  function playCue(tones: readonly Tone[], sampleRate: number): void {
    const key = JSON.stringify(tones);
    const cue = rendered.get(key) ?? synthesize(tones, sampleRate);
    rendered.set(key, cue);
    cue.then(playBuffer, () => rendered.delete(key));
  }

  const stopListening = listenTo(window, { keydown: wake, pointerup: wake }, { capture: true });
  return {
    wake,
    output: () => output,
    play(tones) {
      if (tones.length === 0 || context?.state !== 'running' || document.hidden || volume() === 0) return;
      // In a task of its own, so that a frame that is due is drawn first.
      setTimeout(playCue, 0, tones, context.sampleRate);
    },
    stop() {
      stopListening();
      context?.close();
    },
  };
}
