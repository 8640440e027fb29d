// Lets `npm start` and `npm test` work on a fresh clone. It runs before any package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @param {string} lockFile @returns {Packages} */
function packagesOf(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const installed = packagesOf('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesOf('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

if (!isCurrent) {
  console.error('Installing packages...');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
