import { createUploadHandler } from '#server/uploads/tus.ts';

/** The requests of an upload, to a handler of its own, as each web server has one. */
export function tusClient(backend, always = {}) {
  const handle = createUploadHandler(backend);

  function send(viewer, method, id, headers = {}, body = undefined) {
    const init = {
      method,
      body,
      duplex: 'half',
      headers: { 'Tus-Resumable': '1.0.0', ...always, ...headers },
    };
    return handle(new Request(`http://127.0.0.1/api/uploads/${id}`, init), viewer);
  }

  function create(viewer, bytes, name = 'Café') {
    const metadata = `name ${Buffer.from(name).toString('base64')},quality ${btoa('draft')}`;
    return send(viewer, 'POST', '', {
      'Upload-Length': String(bytes),
      'Upload-Metadata': metadata,
    });
  }

  async function begin(viewer, bytes) {
    return (await create(viewer, bytes)).headers.get('Location').split('/').at(-1);
  }

  function append(viewer, id, offset, bytes) {
    const type = { 'Content-Type': 'application/offset+octet-stream' };
    return send(viewer, 'PATCH', id, { ...type, 'Upload-Offset': String(offset) }, bytes);
  }

  return { send, create, begin, append };
}
