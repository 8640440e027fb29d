import { MAX_PRESET_PASSES, MAX_PRESET_TEXTURES } from '../../shader/limits.ts';
import type { ProblemKind } from '../../shader/problems.ts';

/** The syntax and the limits that the messages quote. */
type Facts = Record<'entry' | 'parameter' | 'color' | 'channel', string> &
  Record<'maxHalo' | 'maxSeconds' | 'maxChars' | 'maxTurns' | 'maxPicturePx' | 'maxMegabytes', number>;

const count = (number: number): string => number.toLocaleString('en');
const once = (input: string): string => (input ? ` once ${input} changes` : '');

export const presetFaults = (key: string) => ({
  presetKey: `The preset has no value for “${key}”.`,
  presetValue: `The preset’s value for “${key}” cannot be used.`,
  presetCount: `The preset has too many “${key}”: the limits are ${MAX_PRESET_PASSES} passes and ${MAX_PRESET_TEXTURES} textures.`,
});

export default {
  problems: (detail: string, facts: Facts): Record<ProblemKind, string> => ({
    compiler: detail,
    unfinished: 'The shader ends too soon: a brace, a bracket or an #if is still open.',
    comment: 'This /* is never closed, so all that follows is a comment.',
    typo: `This pragma is unknown, and does nothing. Did you mean #pragma ${detail}?`,
    channel: `This shader needs ${detail}, but a backdrop or a screen has only iChannel0 to iChannel3, and a block shader has no channel.`,
    texture: `${detail} needs a texture or a buffer, which only iChannel0 to iChannel3 of a backdrop or a screen can hold.`,
    unfed: `Nothing sets the uniform ${detail}, so it stays 0. A #pragma parameter would give it a slider.`,
    entry: `The shader needs a function ${detail || facts.entry}.`,
    parameter: `Write it as ${facts.parameter}, with a point in decimals.`,
    color: `Write it as ${facts.color}.`,
    halo: `#pragma halo takes a number of cells, from 0 to ${facts.maxHalo}.`,
    bake: `#pragma bake takes a number of seconds, from 0 to ${facts.maxSeconds}, then any of FALLING, LOCKED, GHOST and PREVIEW.`,
    bake_small: `#pragma bake_small takes a number of seconds, from 0 to ${facts.maxSeconds}.`,
    size: `The shader is too large: the limit is ${count(facts.maxChars)} characters.`,
    twice: `There is already a #pragma pass ${detail}. A shader has at most one Common, four buffers, one Cube A and one Image.`,
    noImage: 'A shader with passes needs a #pragma pass image.',
    source: `No channel source is called ${detail}, so this channel is empty.`,
    passName: 'No pass has this name. They are common, buffer_a to buffer_d, cube_a and image.',
    channelForm: `This line binds nothing. Write it as ${facts.channel}.`,
    noScene: 'Nothing is drawn before a backdrop, so this channel is empty. A screen can read the scene.',
    noBuffer: `There is no #pragma pass ${detail}, so this channel is empty.`,
    picture: `The picture ${detail} is not in this browser. Add its file to the channel again.`,
    brokenPicture: `The picture ${detail} cannot be read: its file is broken, or is no picture.`,
    largePicture: `The picture ${detail} is too large: the limit is ${count(facts.maxPicturePx)} pixels a side.`,
    ...presetFaults(detail),
    presetShader: `There is no #pragma retroarch shader ${detail}.`,
    stages: 'A RetroArch pass needs a main() under #if defined(VERTEX), and another under #elif defined(FRAGMENT).',
    largePass: `At this size, the pass would be ${detail} pixels, more than this graphics card allows. Lower the source resolution.`,
    extension: `This shader needs the WebGL extension ${detail}, which this browser or graphics card lacks.`,
    halfFloat: `Without the WebGL extension ${detail}, the buffers here hold 16-bit floats, which are less exact.`,
    memory: `At this size, the buffers and pictures need ${detail} MB of graphics memory. The limit is ${count(facts.maxMegabytes)} MB.`,
    unfollowed: 'Macros hide this loop from the loop guard. If it never ends, it can hang the tab.',
    large: 'With its macros and calls written out, this shader is so large that compiling it could freeze the tab.',
    long: `This loop is too long${once(detail)}, and may never end: it was still running for one pixel when time ran out.`,
    endless: `This loop looks endless${once(detail)}: it passes ${count(facts.maxTurns)} turns, or this driver’s own limit.`,
    slow: `This shader is too slow here: a frame would take about ${detail} s.`,
    slowFrames: 'This shader was too slow here, and was stopped.',
    context: 'The graphics context was lost while this shader ran, and it was stopped.',
    hung: 'The tab froze or did not survive this shader’s last run, so it was not started.',
  }),
  runAnyway: 'Run anyway',
  fallenBack: {
    block: 'The default blocks are shown.',
    backdrop: 'The default backdrop is shown.',
    screen: 'No screen is shown.',
  },
  kept: 'Your shader’s text is kept.',
  inPass: (pass: string, line: number | null) => (line ? `${pass}, line ${line}: ` : `${pass}: `),
  atLine: (line: number) => `Line ${line}: `,
};
