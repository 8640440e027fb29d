import type { Tone } from '../cues.ts';
import type { Sound } from '../sound.ts';
import type { Intensity } from './arrangement.ts';
import { startInstruments } from './instruments.ts';
import { limit } from './mixer.ts';
import { createScheduler, type Scheduler } from './scheduler.ts';
import { type Chord, chordTone, hertzOf, STEPS_PER_BAR } from './score.ts';

export const TICK_MS = 100;
/** Time for the first notes to reach the audio thread. */
const START_SECONDS = 0.08;
const FADE = { inSeconds: 0.05, outSeconds: 0.1, silentAfterSeconds: 1 };
const HIGHEST_CUE_PITCH = 105;

const limited = new WeakSet<AudioNode>();
/** The tune goes on from game to game, or a player who restarts often would only hear its first bars. */
let resumeStep = 0;

/** Moves a cue's notes onto the chord, an octave above the pad. */
export function inChord(tones: readonly Tone[], chord: Chord): Tone[] {
  return tones.map((tone) => {
    if (tone.chordIndex === undefined) return tone;
    let pitch = chordTone(chord, tone.chordIndex) + 12;
    // A long combo over a chord of three notes would climb until it is shrill.
    while (pitch > HIGHEST_CUE_PITCH) pitch -= 12;
    return { ...tone, hertz: hertzOf(pitch) };
  });
}

export interface Playback extends Scheduler {
  setVolume(volume: number): void;
  /** Fades out, and frees its nodes. */
  stop(): void;
}

/** One unbroken stretch of music into `output`, which leads to the speakers. */
export function startPlayback(output: AudioNode, firstStep: number): Playback {
  const audio = output.context;
  if (!limited.has(output)) limit(output);
  limited.add(output);
  const fader = new GainNode(audio, { gain: 0 });
  fader.connect(output);
  const instruments = startInstruments(fader);
  let level = 0;
  return {
    ...createScheduler(instruments, firstStep, audio.currentTime + START_SECONDS),
    setVolume(volume) {
      // Loudness is heard roughly as the square root of gain.
      if (volume !== level) fader.gain.setTargetAtTime(volume ** 2, audio.currentTime, FADE.inSeconds);
      level = volume;
    },
    stop() {
      fader.gain.setTargetAtTime(0, audio.currentTime, FADE.outSeconds);
      instruments.stop(audio.currentTime + FADE.silentAfterSeconds);
      setTimeout(() => fader.disconnect(), 1000 * FADE.silentAfterSeconds);
    },
  };
}

/** Plays from a timer, never in a frame, whenever it can be heard. `volume` is 0 to 1. Returns the way to stop. */
export function startMusic(sound: Sound, volume: () => number, intensity: () => Intensity): () => void {
  let playback: Playback | null = null;
  let nowSeconds = 0;

  function pause(): void {
    if (!playback) return;
    const step = playback.stepAt(nowSeconds);
    resumeStep = step - (step % STEPS_PER_BAR);
    playback.stop();
    playback = sound.retune = null;
  }

  function tick(): void {
    const output = sound.output();
    if (output?.context.state !== 'running' || document.hidden || volume() === 0) {
      pause();
      return;
    }
    if (!playback) {
      playback = startPlayback(output, resumeStep);
      const { chordAt } = playback;
      sound.retune = (tones) => inChord(tones, chordAt(output.context.currentTime));
    }
    nowSeconds = output.context.currentTime;
    playback.setVolume(volume());
    playback.fill(nowSeconds, intensity());
  }

  const timer = setInterval(tick, TICK_MS);
  return () => {
    clearInterval(timer);
    pause();
  };
}
