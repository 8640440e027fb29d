import type { Tone } from './cues.ts';

const ATTACK_SECONDS = 0.003;
const SILENT_GAIN = 0.001;

function addVoice(audio: BaseAudioContext, { wave, hertz, slide = 1, delayMs = 0, lengthMs, gain }: Tone): void {
  const start = delayMs / 1000;
  const end = start + lengthMs / 1000;
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT_GAIN, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Renders a cue, off the page's thread. */
export function synthesize(tones: readonly Tone[], sampleRate: number): Promise<AudioBuffer> {
  const lastMs = Math.max(...tones.map(({ delayMs = 0, lengthMs }) => delayMs + lengthMs));
  const audio = new OfflineAudioContext(1, Math.ceil((lastMs * sampleRate) / 1000), sampleRate);
  for (const tone of tones) addVoice(audio, tone);
  return audio.startRendering();
}
