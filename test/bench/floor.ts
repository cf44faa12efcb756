// The least that a webhook in Node can do: parse the review, and allow it. Takes a certificate, its key and a port.
// At /patch it also sends a fixed patch, to show what applying one costs the API server.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';

const patch = { patchType: 'JSONPatch', patch: btoa('[{"op":"add","path":"/metadata/labels/a","value":"b"}]') };
const [cert, key] = process.argv.slice(2, 4).map((file) => readFileSync(file));
createServer({ cert, key, keepAliveTimeout: 300_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { uid } = JSON.parse(Buffer.concat(chunks).toString()).request;
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({
        apiVersion: 'admission.k8s.io/v1',
        kind: 'AdmissionReview',
        response: { uid, allowed: true, ...(request.url!.startsWith('/patch') && patch) },
      }),
    );
  });
}).listen(Number(process.argv[4]), '127.0.0.1');
