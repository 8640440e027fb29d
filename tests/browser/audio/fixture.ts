import { cueOf } from '../../../src/audio/cues.ts';
import { attackCue, GARBAGE_CUE } from '../../../src/audio/match-cues.ts';
import { inChord, startPlayback, TICK_MS } from '../../../src/audio/music/player.ts';
import { STEPS_PER_BAR } from '../../../src/audio/music/score.ts';
import { synthesize } from '../../../src/audio/synth.ts';

const RATE = 44_100;
const WINDOW = RATE / 50;
/** The limiter leaves a lower sample as it is. */
const KNEE = 0.7;
const CLEAR = { type: 'scored', clear: { lines: 4, combo: 3, spin: 'full', emptied: true } };

/** Renders the music at full volume as the page plays it, a tick at a time. Every fifth tick may bring the loudest effects. */
export async function render({ firstBar, seconds, intensity, hasEffects }) {
  const audio = new OfflineAudioContext(2, seconds * RATE, RATE);
  const output = new GainNode(audio);
  output.connect(audio.destination);
  const playback = startPlayback(output, firstBar * STEPS_PER_BAR);
  playback.setVolume(1);
  playback.fill(0, intensity);

  for (let tick = 1; (tick * TICK_MS) / 1000 < seconds; tick++) {
    audio.suspend((tick * TICK_MS) / 1000).then(async () => {
      playback.fill(audio.currentTime, intensity);
      if (hasEffects && tick % 5 === 0) {
        const clear = inChord(cueOf(CLEAR), playback.chordAt(audio.currentTime));
        const tones = [...clear, ...cueOf({ type: 'locked' }), ...attackCue(8, true), ...GARBAGE_CUE];
        const source = new AudioBufferSourceNode(audio, { buffer: await synthesize(tones, RATE) });
        source.connect(output);
        source.start();
      }
      audio.resume();
    });
  }
  const buffer = await audio.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel));
}

/** The share of samples that were limited, the highest, and the level of the whole and of its quietest 20 ms. */
export async function measure(options) {
  const [left, right] = await render(options);
  const decibelsOf = (samples) => 10 * Math.log10(samples.reduce((sum, one) => sum + one * one, 0) / samples.length);
  let quietestDb = Infinity;
  for (let at = RATE / 5; at + WINDOW <= left.length; at += WINDOW) {
    quietestDb = Math.min(quietestDb, decibelsOf(left.subarray(at, at + WINDOW)));
  }
  const peakOf = (samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
  const limited = left.filter((one) => Math.abs(one) > KNEE).length / left.length;
  return { limited, peak: Math.max(peakOf(left), peakOf(right)), levelDb: decibelsOf(left), quietestDb };
}
