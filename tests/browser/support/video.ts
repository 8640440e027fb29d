import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';

export async function describeVideo(bytes: Uint8Array) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const { packetCount, averagePacketRate } = await track.computePacketStats();
  const { name } = await input.getFormat();
  const size = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  return { format: name, size, frames: packetCount, hertz: Math.round(averagePacketRate) };
}
