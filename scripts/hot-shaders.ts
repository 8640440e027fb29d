import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SHADER_FILE = /^shaders\/((backdrops\/)?[^/.][^/]*\.frag|stage\/[^/]+\.(frag|vert|glsl))$/;

/** Sends a saved shader to the running page (see src/pages/hot-shader-files.ts), where Vite would reload it. */
export function hotShaders(): Plugin {
  return {
    name: 'jfso-hot-shaders',
    apply: 'serve',
    // Otherwise the watcher drops a second write within 50 ms, such as that of a formatter run on save.
    config: () => ({ server: { watch: { awaitWriteFinish: { stabilityThreshold: 20, pollInterval: 10 } } } }),
    hotUpdate: {
      order: 'post',
      async handler({ type, file, read, server }) {
        const path = normalizePath(relative(server.config.root, file));
        if (!SHADER_FILE.test(path)) return;
        // Some editors save by deleting the file and making it again.
        if (type !== 'delete') this.environment.hot.send('jfso:shader', { path, text: await read() });
        return [];
      },
    },
  };
}
