export default {
  layers: { block: 'Blocks', backdrop: 'Backdrop', screen: 'Screen' },
  saved: 'Saved look',
  none: 'None',
  own: 'From the lab',
  noRoom: 'The look was not changed: storage is too full to keep the old one. Delete a draft in the lab.',
  /** By file name. A preset that is left out has the name on its first line. */
  presets: {} as Record<string, string>,
  /** The presets' sliders, by their description in the shader, which is in English. */
  sliders: {} as Record<string, string>,
};
