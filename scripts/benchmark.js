// `node scripts/benchmark.js NAME [ARGUMENTS]` runs benchmarks/NAME.ts. It is bundled first, as the
// code that users get is, and because Node 20 cannot run TypeScript.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const [name, ...rest] = process.argv.slice(2);
const names = readdirSync(join(root, 'benchmarks'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));

if (!names.includes(name)) {
  console.error(`Usage: node scripts/benchmark.js ${names.join('|')}`);
  process.exit(2);
}

// Under node_modules, so that the bundle finds the packages that it leaves out.
const outDir = mkdtempSync(join(root, 'node_modules', '.benchmark-'));
try {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: `benchmarks/${name}.ts`,
      target: 'node20',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'benchmark.mjs' } },
    },
  });
  const command = [...process.execArgv, join(outDir, 'benchmark.mjs'), ...rest];
  process.exitCode = spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
