import type { Browser, Page } from 'playwright-core';
import type { RenderFault, RenderJob } from '../../pages/render/job.ts';
import { builtPageFolder, serveFolder } from '../../server/server.ts';
import { launch } from '../launch.ts';

const FRAME_LIMIT_SECONDS = 60;
const CHUNK_BYTES = 8_000_000;

export type Rendered = { faults: RenderFault[] } | { file: Buffer; notes: string[] };

export interface Renderer {
  /** `onFrame` is told how many frames are done. */
  render(job: RenderJob, onFrame: (done: number) => void): Promise<Rendered>;
  stop(): Promise<void>;
}

async function runInPage(page: Page, job: RenderJob): Promise<Rendered> {
  const result = await page.evaluate((sent) => window.jfsoRender?.run(JSON.parse(sent)), JSON.stringify(job));
  if (!result) throw new Error('the page has gone');
  if ('faults' in result) return result;
  const chunks: Buffer[] = [];
  for (let at = 0; at < result.bytes; at += CHUNK_BYTES) {
    const base64 = await page.evaluate(([from, to]) => window.jfsoRender?.read(from, to), [at, at + CHUNK_BYTES]);
    chunks.push(Buffer.from(base64 ?? '', 'base64'));
  }
  return { file: Buffer.concat(chunks), notes: result.notes };
}

/** One browser draws every job. It is started again only after a job that may have hung or crashed it. */
export async function startRenderer(): Promise<Renderer> {
  const site = await serveFolder(builtPageFolder(), 0);
  let browser: Browser | undefined;
  let page: Page | undefined;
  let onPageFrame = (_done: number): void => {};

  async function open(): Promise<Page> {
    browser = await launch();
    const opened = await browser.newPage({ serviceWorkers: 'block', locale: 'en-US' });
    await opened.exposeFunction('jfsoOnFrame', (done: number) => onPageFrame(done));
    await opened.goto(site.url);
    // The game's page, which sets `jfso`, starts in its place only where it cannot draw.
    await opened.waitForFunction(() => window.jfsoRender ?? 'jfso' in window);
    if (!(await opened.evaluate(() => !!window.jfsoRender))) throw new Error('the browser has no WebGL2');
    return opened;
  }

  async function close(): Promise<void> {
    await browser?.close();
    browser = page = undefined;
  }

  return {
    async render(job, onFrame) {
      page ??= await open();
      let timer: NodeJS.Timeout | undefined;
      let step = 'compiling';
      const timeUp = new Promise<never>((_, reject) => {
        const giveUp = (): void => reject(new Error(`gave up after ${FRAME_LIMIT_SECONDS} s of ${step}`));
        timer = setTimeout(giveUp, FRAME_LIMIT_SECONDS * 1000);
      });
      onPageFrame = (done) => {
        step = done < job.frames ? `drawing frame ${done + 1}` : 'writing the file';
        timer?.refresh();
        onFrame(done);
      };
      const rendered = await Promise.race([runInPage(page, job), timeUp])
        .catch((error: Error): Rendered => ({ faults: [{ message: error.message.split('\n')[0] }] }))
        .finally(() => clearTimeout(timer));
      if ('faults' in rendered && rendered.faults.some(({ layer }) => !layer)) await close();
      return rendered;
    },
    async stop() {
      await close();
      await site.close();
    },
  };
}
