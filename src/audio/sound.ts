import { listenTo } from '../input/listen.ts';
import type { Tone } from './cues.ts';
import { synthesize } from './synth.ts';

const MAX_VOICES = 12;
const MAX_RENDERED = 64;

export interface Sound {
  /** Plays now or never: nothing is queued while audio is unavailable, suspended or in a hidden tab. */
  play(tones: readonly Tone[]): void;
  /** What the effects and the music go through. Null until audio has started. */
  output(): AudioNode | null;
  /** Set while music plays, to fit each cue to it. */
  retune: ((tones: readonly Tone[]) => Tone[]) | null;
  stop(): void;
}

/**
 * `volume` is the effects', 0 to 1. Browsers allow audio only after a gesture, so that is when it starts.
 * A pad's press is a gesture that sends no event: call `wake` for it.
 */
export function startSound(volume: () => number, isSilent: () => boolean): Sound & { wake(): void } {
  /** Each cue is rendered once: building its oscillators for every key took longer than the rest of the frame. */
  const rendered = new Map<string, Promise<AudioBuffer>>();
  let output: GainNode | null = null;
  let effects: GainNode | null = null;
  let context: AudioContext | null = null;
  let isUnavailable = false;
  let level = 1;
  let voices = 0;

  function wake(): void {
    if (isUnavailable || isSilent()) return;
    try {
      context ??= new AudioContext({ latencyHint: 'interactive' });
      if (!output) {
        output = context.createGain();
        effects = context.createGain();
        effects.connect(output).connect(context.destination);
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
    if (!context || !effects || voices >= MAX_VOICES) return;
    // Loudness is heard roughly as the square root of gain.
    if (level !== volume()) effects.gain.value = volume() ** 2;
    level = volume();
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.onended = onEnded;
    source.connect(effects);
    source.start();
    voices++;
  }

  function playCue(tones: readonly Tone[], sampleRate: number): void {
    const key = JSON.stringify(tones);
    const cue = rendered.get(key) ?? synthesize(tones, sampleRate);
    // The one that was longest unused goes, as clears differ with every chord.
    rendered.delete(key);
    if (rendered.set(key, cue).size > MAX_RENDERED) rendered.delete([...rendered.keys()][0]);
    cue.then(playBuffer, () => rendered.delete(key));
  }

  const stopListening = listenTo(window, { keydown: wake, pointerup: wake }, { capture: true });
  const sound: Sound & { wake(): void } = {
    wake,
    retune: null,
    output: () => output,
    play(tones) {
      if (tones.length === 0 || context?.state !== 'running' || document.hidden || volume() === 0) return;
      // In a task of its own, so that a frame that is due is drawn first.
      setTimeout(playCue, 0, sound.retune?.(tones) ?? tones, context.sampleRate);
    },
    stop() {
      stopListening();
      context?.close();
    },
  };
  return sound;
}
