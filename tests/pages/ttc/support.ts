export const HANDLING = {
  ...{ arr: 0.3, das: 7.7, dcd: 2, sdf: 41 },
  ...{ safelock: false, cancel: false, may20g: true, irs: 'tap', ihs: 'tap' },
};
export const KEYS = {
  ...{ moveLeft: ['KEYJ', ''], moveRight: [null, 'KEYL'], softDrop: ['SEMICOLON'], hardDrop: ['SPACE'] },
  ...{ rotateCCW: ['KEYA'], rotateCW: ['KEYS', 'NUMPADADD'], rotate180: [], hold: ['SHIFTLEFT'] },
  ...{ exit: ['ESCAPE'], retry: ['KEYT'], chat: ['KEYO'] },
};

/** A config as TETR.IO exports it. */
export const configOf = (handling = {}, keys = {}, style = 'custom') =>
  JSON.stringify(
    {
      controls: { style, custom: { ...KEYS, ...keys }, sensitivity: 0.5 },
      handling: { ...HANDLING, ...handling },
      volume: { music: 1, sfx: '0.2' },
    },
    null,
    1,
  );
