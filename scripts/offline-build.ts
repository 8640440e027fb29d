import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const WORKER = 'sw.js';
/** A player never downloads these pages, not even for offline use. */
const TOOL_PAGES = /\/src\/pages\/(lab|bench)\/page\.tsx$/;

/** The benchmark's rival engines, the video encoder and the rooms' client, which are kept only once they have been run. */
const ON_USE =
  /\/src\/(pages\/bench\/contenders\/on-demand\/|pages\/render\/|pages\/room\/connect|session\/encode-video)/;

/** Every file that a chunk can lead to, short of the modules that match `except`. */
function addReachable(
  bundle: Rolldown.OutputBundle,
  name: string,
  found: Set<string>,
  except: RegExp[] = [],
): Set<string> {
  const chunk = bundle[name];
  if (found.has(name) || chunk?.type !== 'chunk' || except.some((path) => path.test(chunk.facadeModuleId ?? '')))
    return found;
  const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
  for (const file of [name, ...importedCss, ...importedAssets]) found.add(file);
  for (const next of [...chunk.imports, ...chunk.dynamicImports]) addReachable(bundle, next, found, except);
  return found;
}

/** Builds the service worker, and writes into it the files of this build: the game's, and the tools'. */
export function offlineBuild(): Plugin {
  return {
    name: 'jfso:offline',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/pages/service-worker.ts', fileName: WORKER });
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const { publicDir } = this.environment.config;
        const publicFiles = readdirSync(publicDir);
        const built = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
        const entry = built.find((name) => (bundle[name] as Rolldown.OutputChunk).isEntry) as string;
        const game = addReachable(bundle, entry, new Set(publicFiles), [TOOL_PAGES, ON_USE]);
        const ahead = addReachable(bundle, entry, new Set(), [ON_USE]);
        const onUse = [...addReachable(bundle, entry, new Set())].filter((name) => !ahead.has(name));
        const worker = bundle[WORKER] as Rolldown.OutputChunk;

        const hash = createHash('sha256').update(`${built}${worker.code}`);
        hash.update((bundle['index.html'] as Rolldown.OutputAsset).source);
        for (const file of publicFiles) hash.update(readFileSync(join(publicDir, file)));
        const version = hash.digest('hex').slice(0, 16);
        const tools = built.filter((name) => !game.has(name) && !onUse.includes(name));
        const build = { version, entry, game: [...game], tools, onUse };
        worker.code = worker.code.replace('JFSO_BUILD', JSON.stringify(build));
      },
    },
  };
}
