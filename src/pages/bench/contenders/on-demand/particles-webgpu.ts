import { RenderTexture, Ticker, WebGPURenderer } from 'pixi.js';
import { readEnvironment } from '../../measure/environment.ts';
import type { CanvasSize, Lack } from '../../plan.ts';
import type { Contender } from '../contender.ts';
import { ContenderLacking } from '../lacking.ts';
import { type ParticleCanvas, showParticles } from '../particles.ts';

function lacking(lacks: Lack): ContenderLacking {
  return new ContenderLacking({ contender: 'particles-webgpu', lacks });
}

export async function open(size: CanvasSize): Promise<Contender> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw lacking('webgpu');
  // In software, it would be no match for rivals that have the GPU.
  if (adapter.info.isFallbackAdapter && !readEnvironment(size).software) throw lacking('webgpuOnGpu');

  const device = await adapter.requestDevice();
  const renderer = new WebGPURenderer();
  await renderer.init({ gpu: { adapter, device }, width: 1, height: 1, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  const target = RenderTexture.create({ width: size.widthPx, height: size.heightPx, format: 'rgba8unorm' });
  const context = { adapter: adapter.info, device, canvas: renderer.texture.getGpuSource(target.source) };
  const canvas: ParticleCanvas = {
    context,
    renderer,
    painter(container) {
      const frame = { container, target, clearColor: [0, 0, 0, 1], clear: true };
      return () => renderer.render(frame);
    },
    // A WebGPU canvas keeps nothing of its last frame.
    paintArea: (_, paint) => paint(),
  };
  return {
    context,
    show: (scene, atlas) => showParticles(canvas, scene, atlas),
    dispose() {
      target.destroy(true);
      renderer.destroy();
      device.destroy();
    },
  };
}
