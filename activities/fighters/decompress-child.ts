/** `decompress-child.ts FROM TO`: writes a GLB again, without Draco's or meshoptimizer's packing. */
import { readFile, writeFile } from 'node:fs/promises';
import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptDecoder } from 'meshoptimizer';

const [from = '', to = ''] = process.argv.slice(2);
await MeshoptDecoder.ready;
const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.SILENT))
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({
    'draco3d.decoder': await draco.createDecoderModule(),
    'meshopt.decoder': MeshoptDecoder,
  });

// From its bytes, so that no other file can be reached.
const document = await io.readBinary(await readFile(from)).catch(() => null);
if (document === null) console.log('damaged');
else {
  for (const extension of document.getRoot().listExtensionsUsed()) {
    if (extension.extensionName.endsWith('_compression')) extension.dispose();
  }
  await writeFile(to, await io.writeBinary(document));
}
