import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { devRooms } from './scripts/dev-rooms.ts';
import { hotShaders } from './scripts/hot-shaders.ts';
import { leanPixi } from './scripts/lean-pixi.ts';
import { offlineBuild } from './scripts/offline-build.ts';
import { ISOLATION_HEADERS } from './src/server/headers.ts';

function inBrowser(name: string, minutesPerTest: number): TestProjectConfiguration {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup: 'tests/browser/support/setup.ts',
      testTimeout: minutesPerTest * 60_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
}

export default defineConfig({
  // Relative asset paths, so that the build works from any folder of a static host.
  base: './',
  plugins: [devRooms(), hotShaders(), leanPixi(), offlineBuild()],
  server: { headers: ISOLATION_HEADERS },
  // The scan for dependencies ignores tsconfig.json. If it fails, each lazy page reloads the game when first opened.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  build: {
    outDir: 'dist/web',
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // In kB. Phaser, which only the benchmark loads, is that large.
    chunkSizeWarningLimit: 1600,
  },
  environments: {
    node: {
      consumer: 'server',
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: { engine: 'src/engine/index.ts', cli: 'src/cli/main.ts' },
          // Beside the command, as the server finds the page's build from its own file.
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
  test: {
    // A browser test mostly waits, so the default of one worker on two cores would leave one idle.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,firefox,soak}/**'],
          testTimeout: 120_000,
        },
      },
      inBrowser('browser', 3),
      inBrowser('firefox', 3),
      inBrowser('soak', 30),
    ],
  },
});
