export default {
  title: 'Export video',
  about: 'Every frame is drawn in full, so the video has 60 a second however long that takes. It has no sound.',
  size: 'Size',
  sizes: { hd: '720p', fullHd: '1080p', portrait: 'Portrait' },
  format: 'Format',
  from: 'From (s)',
  length: 'Length (s)',
  start: 'Export',
  cancel: 'Cancel',
  progress: (done: string, frames: string) => `Frame ${done} of ${frames}`,
  failures: {
    size: 'This browser cannot draw a picture so large. Choose a smaller size.',
    context: 'The graphics context was lost. A smaller size may work.',
    codec: (codecs: string) => `This browser has no encoder at this size for any of ${codecs}. Try the other format.`,
    other: (cause: string) => `The export failed: ${cause}`,
  },
};
