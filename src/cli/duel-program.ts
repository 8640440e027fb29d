import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { shorten } from '../engine/option-kinds.ts';
import { type Message, readMessage } from './bot-protocol.ts';

/** How long a program gets to obey `quit`. */
const QUIT_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Why a rival loses a game without being knocked out. */
export class Forfeit extends Error {}

export interface Program {
  send(message: Message): void;
  /** The next message of this type. Throws a Forfeit if the program ends, fails or stays silent first. */
  receive(type: string): Promise<Message>;
  stop(): Promise<void>;
}

/** Runs a shell command that speaks the bot protocol. Its stderr is ours. */
export function startProgram(command: string, timeoutMs: number): Program {
  // In a process group of its own, so that whatever the shell starts can be ended with it.
  const child = spawn(command, { shell: true, detached: true, windowsHide: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`could not start (${error.message})`));
    child.on('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
  });
  // A write to a program that has gone fails here, and `receive` then says why it went.
  child.stdin.on('error', () => {});

  function kill(): void {
    try {
      process.kill(-(child.pid as number), 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
  }

  function killAndExit(signal: NodeJS.Signals): void {
    kill();
    process.kill(process.pid, signal);
  }

  async function next(type: string): Promise<Message> {
    for (;;) {
      const { done, value } = await lines.next();
      if (done) throw new Forfeit(`it ${await ended} before its "${type}"`);
      if (value.trim() === '') continue;
      const message = readMessage(value);
      if (!message) throw new Forfeit(`it wrote ${JSON.stringify(shorten(value))}, which is no message`);
      if (message.type === 'error')
        throw new Forfeit(`it reported the error ${shorten(`${JSON.stringify(message.reason)}`)}`);
      if (message.type === type) return message;
    }
  }

  const send = (message: Message): void => void child.stdin.write(`${JSON.stringify(message)}\n`);
  for (const signal of SIGNALS) process.once(signal, killAndExit);

  return {
    send,
    receive: (type) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Forfeit(`it sent no "${type}" in ${timeoutMs} ms`)), timeoutMs);
        next(type)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
    async stop() {
      send({ type: 'quit' });
      child.stdin.end();
      await Promise.race([ended, sleep(QUIT_MS, null, { ref: false })]);
      kill();
      child.stdout.destroy();
      for (const signal of SIGNALS) process.off(signal, killAndExit);
    },
  };
}
