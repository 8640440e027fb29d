import type { RefusalReason } from '../../shader/import/imported.ts';
import { presetFaults } from './shaders.ts';

export default {
  refusals: (detail: string, limits: Record<'maxChars' | 'maxMegabytes', number>): Record<RefusalReason, string> => ({
    largeFile: `It is too large: a file may have ${limits.maxMegabytes} MB at most.`,
    largeShader: `It is too large: a shader may have ${limits.maxChars.toLocaleString('en')} characters at most.`,
    binary: 'It is not text: it holds null bytes.',
    newerLook: 'It is a look from a newer JF/So.',
    damagedLook: 'It is a look, but a shader or a picture in it is missing or damaged.',
    empty: 'It is empty.',
    json: 'Its JSON is damaged or truncated. Check that all of it was copied.',
    notShadertoy: 'It is JSON, but holds no Shadertoy shader: there is no “renderpass” in it.',
    badPass: `Its pass ${detail} is missing, comes twice, has no code or is of an unknown type.`,
    ...presetFaults(detail),
    presetMissing: `These files of it are missing: ${detail}. Give them together with it, or give a folder that holds them all.`,
    presetCircle: `It names too many files, or its files name each other without end, at ${detail}.`,
  }),
  inputs: {
    texture: 'a picture of Shadertoy’s',
    cubemap: 'a cubemap of Shadertoy’s',
    video: 'a video',
    webcam: 'the webcam',
    music: 'music',
    mic: 'the microphone',
    other: 'an input that is not in the file',
  },
  standIn: (channel: string, input: string, name: string) => `${channel} was ${input}. Our “${name}” stands in for it.`,
  unbound: (channel: string, input: string) => `${channel} was ${input}, and is left unbound.`,
  comments: 'It was too long with its comments, so only those at the top of each file are kept.',
  sound: 'The Sound pass is left out. It changes no picture.',
};
