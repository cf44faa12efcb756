import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createImageService } from '@gatehouse/images';
import { parseImage } from '@gatehouse/kube';
import { ControlPlane } from '../harness/control-plane.ts';
import { Cosign } from '../harness/cosign.ts';
import { lacks } from '../harness/needs.ts';
import { imagesOf, pod, workload } from '../harness/objects.ts';
import { eventually, gatehouse } from '../harness/processes.ts';
import { basicAuth, Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { localTls } from '../harness/server.ts';

const sandbox = useSandbox();
let registry, app;

beforeAll(async () => {
  vi.stubEnv('DOCKER_CONFIG', sandbox.folder);
  registry = await Registry.start(sandbox);
  app = await registry.push('team/app:1', ['amd64', 'arm64']);
});
afterEach(() => {
  registry.intercept = undefined;
  registry.requests.length = 0;
});

function client(settings) {
  const images = createImageService({
    insecure: [registry.host],
    mirrors: {},
    certificateAuthorities: [],
    ...settings,
  });
  sandbox.defer(() => images.close());
  return async (image = app.image, auth) => {
    const answer = await images.digest(parseImage(image), {
      key: auth ? JSON.stringify(auth) : '',
      read: async () => (auth ? [JSON.stringify({ auths: { [registry.host]: auth } })] : []),
    });
    return answer.value ?? answer.cause;
  };
}

it("gives all who wait the index's digest, from one HEAD", async () => {
  const resolve = client();
  expect(new Set(await Promise.all(Array.from({ length: 500 }, () => resolve())))).toEqual(new Set([app.digest]));
  expect(registry.requests).toEqual(['HEAD /v2/team/app/manifests/1']);
});

it('hashes the manifest when HEAD gives no digest', async () => {
  registry.intercept = ({ method }, response) => (method === 'HEAD' ? response.end() : undefined);
  expect(await client()()).toBe(app.digest);
});

it.each([401, 404, 429, 503])('names a %i', async (status) => {
  registry.intercept = (_, response) => response.writeHead(status).end();
  expect(await client()()).toContain(`answered ${status}`);
});

it('bounds what many registries can make it hold at once', async () => {
  const stall = ({ method }, response) =>
    method === 'HEAD' ? response.end() : response.write(Buffer.alloc(3 * 2 ** 20));
  const hosts = await Promise.all(
    Array.from({ length: 14 }, async () => `127.0.0.1:${await sandbox.listen(createServer(stall))}`),
  );
  const resolve = client({ insecure: [registry.host, ...hosts] });
  const answers = hosts.map((host) => resolve(`${host}/a:1`));
  expect(await Promise.race(answers)).toContain('too many others');
  expect(await resolve()).toBe(app.digest);
  await Promise.all(answers);
});

it('heeds Retry-After', async () => {
  registry.intercept = (_, response) => response.writeHead(429, { 'retry-after': '30' }).end();
  const resolve = client();
  await resolve();
  expect(await resolve(`${registry.host}/other:1`)).toContain('429');
  expect(registry.requests).toHaveLength(1);
});

it('keeps a tag for 30 s, and for an hour during an outage', async () => {
  const resolve = client();
  const now = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
  onTestFinished(() => clock.mockRestore());
  const skip = (seconds) => (skipped += seconds * 1000);
  const first = await registry.push('moving:1');
  await resolve(first.image);
  const second = await registry.push('moving:1');
  expect(await resolve(first.image)).toBe(first.digest);
  skip(31);
  expect(await resolve(first.image)).toBe(second.digest);
  registry.intercept = (_, response) => response.writeHead(503).end();
  skip(3500);
  expect(await resolve(first.image)).toBe(second.digest);
  skip(200);
  expect(await resolve(first.image)).toContain('503');
});

it('gets bearer tokens: anonymous, by password and by identity token', async () => {
  registry.intercept = (
    { url, headers },
    response,
    challenge = `Bearer realm="http://${registry.host}/token",service="test"`,
  ) => {
    if (url.startsWith('/v2/') && headers.authorization === `Bearer ${url.split('/')[2]}`) return undefined;
    if (url.startsWith('/v2/')) return response.writeHead(401, { 'www-authenticate': challenge }).end();
    return text(response.req).then((body) => {
      const known = headers.authorization === basicAuth('user', 'right') || body.includes('refresh_token=identity');
      response.end(
        JSON.stringify({
          access_token: url.includes('repository%3Apublic%3Apull') ? 'public' : known ? 'team' : 'nothing',
        }),
      );
    });
  };
  const open = await registry.push('public:1');
  const resolve = client();
  expect(await resolve(open.image)).toBe(open.digest);
  expect(await resolve(app.image, { username: 'user', password: 'right' })).toBe(app.digest);
  expect(await resolve(app.image, { identitytoken: 'identity' })).toBe(app.digest);
  expect(await resolve(app.image, { username: 'user', password: 'wrong' })).toContain('401');
  expect(await resolve()).toContain('401');
});

it('goes to no loopback server that is not listed: directly, by redirect or by token realm', async () => {
  const visits = [];
  const unlisted = `127.0.0.1:${await sandbox.listen(createServer().on('connection', () => visits.push(1)))}`;
  expect(await client()(`${unlisted}/a:1`)).toContain('not in registries.insecure');
  for (const [status, headers] of [
    [307, { location: `https://${unlisted}/` }],
    [401, { 'www-authenticate': `Bearer realm="http://${unlisted}/"` }],
  ]) {
    registry.intercept = (_, response) => response.writeHead(status, headers).end();
    expect(await client()()).toContain('not in registries.insecure');
  }
  expect(visits).toEqual([]);
});

it('follows a redirect without its credentials', async () => {
  const seen = [];
  const storage = `127.0.0.1:${await sandbox.listen(createServer(({ headers }, response) => (seen.push(headers.authorization), response.setHeader('docker-content-digest', app.digest).end())))}`;
  registry.intercept = ({ headers }, response) =>
    response
      .writeHead(headers.authorization ? 307 : 401, { location: `http://${storage}/`, 'www-authenticate': 'Basic' })
      .end();
  expect(await client({ insecure: [registry.host, storage] })(app.image, { username: 'a', password: 'b' })).toBe(
    app.digest,
  );
  expect(seen).toEqual([undefined]);
});

it('asks a mirror, and trusts a private CA only when given it', async () => {
  const { ca, cert, key } = await localTls(sandbox);
  const host = `localhost:${await sandbox.listen(createTlsServer({ cert, key }, registry.handle))}`;
  const settings = { insecure: [host], mirrors: { 'registry.example': `${host}/team` } };
  expect(await client({ ...settings, certificateAuthorities: [ca] })('registry.example/app:1')).toBe(app.digest);
  expect(await client(settings)('registry.example/app:1')).toContain('UNABLE_TO_VERIFY');
});

it('goes through HTTPS_PROXY, and fix --pin writes what it finds', async () => {
  const { ca, cert, key } = await localTls(sandbox, 'registry.example');
  const port = await sandbox.listen(createTlsServer({ cert, key }, registry.handle));
  const proxy = createServer().on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => undefined)
      .pipe(connect(port, '127.0.0.1').on('error', () => undefined))
      .pipe(socket);
  });
  const address = `http://127.0.0.1:${await sandbox.listen(proxy)}`;
  const policy = sandbox.write('proxied.yaml', {
    mode: 'enforce',
    registries: { certificateAuthorities: [sandbox.write('ca.pem', ca)] },
  });
  const file = sandbox.write('pod.yaml', pod({ container: { image: 'registry.example/team/app:1' } }));
  expect(
    await gatehouse(['fix', '--pin', `--policy=${policy}`, file], {
      env: { HTTPS_PROXY: address, https_proxy: address },
    }),
  ).toMatchObject({ code: 0 });
  expect(readFileSync(file, 'utf8')).toContain(`image: registry.example/team/app:1@${app.digest}\n`);
});

describe.skipIf(lacks('docker-registry', 'htpasswd'))(
  'Distribution with a password, behind the real API server',
  () => {
    const login = { user: 'robot', password: 'right-password' };
    let plane, release, closed, helped, image;
    const auths = (password, key = closed.host) => ({ [key]: { auth: btoa(`robot:${password}`) } });
    const secret = (name, content, format = 'dockerconfigjson') => ({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { namespace: 'shop', name },
      type: `kubernetes.io/${format}`,
      stringData: { [`.${format}`]: JSON.stringify(content) },
    });
    const submit = async (names, shape) => {
      const { body } = await plane.submit(
        pod({
          container: { image: image.image },
          spec: { imagePullSecrets: names.map((name) => ({ name })) },
          ...shape,
        }),
        { dryRun: true },
      );
      return body.message ?? imagesOf(body)[0];
    };

    beforeAll(async () => {
      [plane, closed, helped] = await Promise.all([
        ControlPlane.start(sandbox, { controllers: false }),
        Registry.start(sandbox, login),
        Registry.start(sandbox, login),
      ]);
      image = await closed.push('team/app:1');
      const cosign = await Cosign.create(sandbox, 'ecdsa', { DOCKER_CONFIG: `${sandbox.folder}/signer` });
      sandbox.write('signer/config.json', JSON.stringify({ auths: auths(login.password) }));
      await cosign.sign('bundle', image.pinned);
      for (const name of ['shop', 'other']) await plane.namespace(name);
      await plane.create(secret('wrong', { auths: auths('wrong') }));
      await plane.create(secret('good', { auths: auths(login.password, closed.host.replace('127', '*') + '/team') }));
      await plane.create(secret('legacy', auths(login.password), 'dockercfg'));
      const helper = `#!/bin/sh\nread host\n[ "$1 $host" = "get ${helped.host}" ] && echo '{"Username":"robot","Secret":"${login.password}"}'\n`;
      release = await Release.install(plane, {
        policy: {
          mode: 'enforce',
          registries: { insecure: [closed.host, helped.host] },
          rules: {
            'image-signature': { signers: [{ images: [closed.host], key: cosign.publicKey }], unsigned: [helped.host] },
          },
        },
        credentialHelpers: [
          {
            name: 'own',
            image: 'registry.example/helper:1',
            path: sandbox.write('helper', helper, 0o755),
            registries: [helped.host],
          },
        ],
      });
    });

    it('tries each pull secret, and tells nothing to a namespace without one', async () => {
      expect(await submit(['gone', 'wrong', 'good'])).toBe(image.pinned);
      expect(await submit(['legacy'])).toBe(image.pinned);
      for (const answer of [await submit([]), await submit(['gone', 'wrong', 'good'], { namespace: 'other' })]) {
        expect(answer).toContain('answered 401');
        expect(answer).not.toContain(image.digest);
      }
    });

    it("uses the ServiceAccount's pull secrets, for a template too", async () => {
      await plane.create({
        apiVersion: 'v1',
        kind: 'ServiceAccount',
        metadata: { namespace: 'shop', name: 'puller' },
        imagePullSecrets: [{ name: 'good' }],
      });
      const shape = { container: { image: image.image }, spec: { serviceAccountName: 'puller' } };
      expect(await submit([], shape)).toBe(image.pinned);
      expect((await plane.submit(workload('Deployment', shape), { dryRun: true })).status).toBe(201);
    });

    it('reads a rotated secret again after a 401', async () => {
      expect(await submit(['wrong'])).toContain('answered 401');
      await plane.at(secret('wrong'), { method: 'PUT', body: secret('wrong', { auths: auths(login.password) }) });
      expect(await eventually(async () => (await submit(['wrong'])) === image.pinned, 6000)).toBe(true);
    });

    it("falls back on the chart's credential helper, and logs no password", async () => {
      const other = await helped.push('app:1');
      expect(await submit([], { container: { image: other.image } })).toBe(other.pinned);
      expect(release.replicas[0].output()).not.toMatch(
        new RegExp(`${login.password}|${btoa(`robot:${login.password}`)}`),
      );
    });
  },
);
