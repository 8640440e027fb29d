import type { Command } from './bindings.ts';

/** `timeMs` is on the clock of `performance.now()`. */
export type CommandListener = (command: Command, isDown: boolean, timeMs: number) => void;

/** Merges every device: each control's press is a press of its command, which is down until the last is released. */
export interface Controls {
  down(control: string, command: Command, timeMs: number): void;
  up(control: string, timeMs: number): void;
  /** A press and a release at once. */
  tap(command: Command, timeMs: number): void;
  /** Releases every control whose name passes the test. */
  upAll(timeMs: number, test?: (control: string) => boolean): void;
  /** The commands that are down, the last pressed last. */
  held(): Command[];
}

export function createControls(listener: CommandListener): Controls {
  const commands = new Map<string, Command>();
  const held = (): Command[] => [...new Set([...commands.values()].reverse())].reverse();

  function up(control: string, timeMs: number): void {
    const command = commands.get(control);
    commands.delete(control);
    if (command && !held().includes(command)) listener(command, false, timeMs);
  }

  function down(control: string, command: Command, timeMs: number): void {
    // A second press with no release between means that the release was lost.
    up(control, timeMs);
    if (held().includes(command)) listener(command, false, timeMs);
    commands.set(control, command);
    listener(command, true, timeMs);
  }

  return {
    held,
    up,
    down,
    tap(command, timeMs) {
      down('Tap', command, timeMs);
      up('Tap', timeMs);
    },
    upAll(timeMs, test = () => true) {
      // Oldest first: a newer direction that went first would hand over to the older.
      for (const control of [...commands.keys()].filter(test)) up(control, timeMs);
    },
  };
}
