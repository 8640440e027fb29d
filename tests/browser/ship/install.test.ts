import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { enter, startRound, untilBotPlays } from '../../server/support/visitor.ts';
import { open, snapshot } from '../support/page.ts';
import { press } from '../support/play.ts';

const INSTALL_MS = 300_000;
const root = mkdtempSync(join(tmpdir(), 'jfso-install-'));
const source = join(root, 'source');

/** A user's shell has none of what npm and vitest put in ours. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name)),
);

function attempt(cwd, command, ...args) {
  const options = { cwd, env: { ...env, CHROME_PATH: inject('browserPath') }, shell: process.platform === 'win32' };
  return new Promise((done) => {
    execFile(command, args, options, (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }));
  });
}

async function outputOf(cwd, command, ...args) {
  const { code, stdout, stderr } = await attempt(cwd, command, ...args);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

// A copy of the working tree, so that uncommitted changes are what is tested, and no build lands in it.
beforeAll(async () => {
  const files = (await outputOf('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
    '\0',
  );
  for (const file of files.filter((name) => name && existsSync(name))) cpSync(file, join(source, file));
  await outputOf(source, 'git', 'init', '-q');
  await outputOf(source, 'git', 'add', '.');
  await outputOf(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test');
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

const SOURCES = {
  async tarball() {
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    await outputOf(source, 'npm', 'pack', '--pack-destination', root);
    return join(root, `jfso-${manifest.version}.tgz`);
  },
  git: async () => `git+${pathToFileURL(source)}`,
};

describe.each(Object.keys(SOURCES))('installed from a %s source', (kind) => {
  const project = join(root, kind);
  const bin = join(project, 'node_modules', '.bin', 'jfso');
  const jfso = (...args) => attempt(project, bin, ...args);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await outputOf(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await SOURCES[kind]());
  }, INSTALL_MS);

  test('jfso answers --help and --version, and refuses bad arguments in a line', async () => {
    expect((await jfso('--help')).stdout).toContain('jfso verify FILE');
    expect((await jfso('--version')).stdout.trim()).toBe(manifest.version);
    for (const args of [['--port', 'x'], ['--prot'], ['play']]) {
      expect(await jfso(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^jfso: .+\n$/) });
    }
  });

  test('jfso serves a game that plays, and names a port that is busy', async () => {
    const server = spawn(process.execPath, [join(project, 'node_modules/jfso', manifest.bin.jfso), '--port', '0']);
    onTestFinished(() => void server.kill());
    const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
    const page = await open(`${url}?rules=modern`);
    await press(page, 'Space', 'Space');
    expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 1 });
    expect(await jfso('--port', new URL(url).port)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('in use'),
    });
  });

  test('jfso host serves a room, in which a bot plays', async () => {
    const command = join(project, 'node_modules/jfso', manifest.bin.jfso);
    const server = spawn(process.execPath, [command, 'host', '--port', '0']);
    onTestFinished(() => void server.kill('SIGKILL'));
    const player = await enter(/http\S+/.exec(await once(server.stdout, 'data'))[0], 'a');
    player.request({ type: 'add-bot', level: 'master' });
    await startRound(player);
    await untilBotPlays(player);
  });

  test('the built engine loads only bitecs', () => {
    const folder = join(project, 'node_modules/jfso/dist/node');
    const loaded = new Set(['./engine.js']);
    for (const name of loaded) {
      const text = name.startsWith('.') ? readFileSync(join(folder, name), 'utf8') : '';
      for (const [, next] of text.matchAll(/(?:from |import |import\()"([^"]+)"/g)) loaded.add(next);
    }
    expect([...loaded].filter((name) => !name.startsWith('.'))).toEqual(['bitecs']);
  });

  test('a typed program imports createGame, and jfso verifies its replay', async () => {
    const program = [
      "import { createGame } from 'jfso';",
      "const game = createGame({ rules: 'modern' });",
      "game.press('hardDrop', 10);",
      '// @ts-expect-error A replay may leave out an option that version 1 lacks.',
      'export const lines: number = game.replay().options.sprintLines;',
      '// @ts-expect-error There is no such action.',
      "export const misuse = () => game.press('jump', 20);",
      'console.log(JSON.stringify(game.replay()));',
    ];
    writeFileSync(join(project, 'main.ts'), program.join('\n'));
    await outputOf(
      project,
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'main.ts',
    );
    writeFileSync(join(project, 'replay.json'), await outputOf(project, process.execPath, 'main.js'));
    expect(await jfso('verify', 'replay.json')).toMatchObject({ code: 0 });
  });

  test('jfso bench measures the renderer', async () => {
    const stdout = await outputOf(project, bin, 'bench', '--blocks', '100', '--contenders', 'jfso', '--json');
    expect(JSON.parse(stdout).results).toMatchObject([{ contender: 'jfso', blocks: 100, drawCalls: 1 }]);
  });
});
