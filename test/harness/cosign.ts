import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { attempt, run, type Sandbox } from './processes.ts';

export type SignatureFormat = 'tag' | 'bundle';

const KEY_TYPES = {
  ecdsa: () => generateKeyPairSync('ec', { namedCurve: 'P-256' }),
  p384: () => generateKeyPairSync('ec', { namedCurve: 'P-384' }),
  rsa: () => generateKeyPairSync('rsa', { modulusLength: 2048 }),
  ed25519: () => generateKeyPairSync('ed25519'),
};

/** The real cosign with a key of its own, told to use no outside service. */
export class Cosign {
  publicKey = '';
  private readonly sandbox: Sandbox;
  private readonly prefix: string;
  private readonly env: Record<string, string>;

  private constructor(sandbox: Sandbox, env: Record<string, string>) {
    this.sandbox = sandbox;
    this.prefix = sandbox.path('cosign');
    this.env = { COSIGN_PASSWORD: '', HOME: sandbox.folder, ...env };
  }

  static async create(
    sandbox: Sandbox,
    type: keyof typeof KEY_TYPES = 'ecdsa',
    env: Record<string, string> = {},
  ): Promise<Cosign> {
    const cosign = new Cosign(sandbox, env);
    const { prefix } = cosign;
    const pem = sandbox.write(`${prefix}.pem`, KEY_TYPES[type]().privateKey.export({ type: 'pkcs8', format: 'pem' }));
    await Promise.all([
      cosign.run('import-key-pair', `--key=${pem}`, `--output-key-prefix=${prefix}`),
      cosign.run('signing-config', 'create', `--out=${prefix}-config.json`),
      cosign.run('trusted-root', 'create', `--out=${prefix}-root.json`),
    ]);
    cosign.publicKey = readFileSync(`${prefix}.pub`, 'utf8');
    return cosign;
  }

  async sign(format: SignatureFormat, ...images: string[]): Promise<void> {
    await this.run('sign', ...this.signing(format), ...images);
  }

  async attest(format: SignatureFormat, image: string): Promise<void> {
    const predicate = this.sandbox.write(`${this.prefix}-sbom.json`, '{"bomFormat":"CycloneDX"}');
    await this.run('attest', ...this.signing(format), `--predicate=${predicate}`, '--type=cyclonedx', image);
  }

  async verifies(format: SignatureFormat, image: string): Promise<boolean> {
    const trust =
      format === 'bundle'
        ? [`--trusted-root=${this.prefix}-root.json`]
        : ['--new-bundle-format=false', `--trusted-root=${this.prefix}-root.json`];
    return (
      (
        await attempt('cosign', ['verify', `--key=${this.prefix}.pub`, '--insecure-ignore-tlog', ...trust, image], {
          env: this.env,
        })
      ).code === 0
    );
  }

  private signing(format: SignatureFormat): string[] {
    const offline =
      format === 'bundle'
        ? [`--signing-config=${this.prefix}-config.json`]
        : ['--use-signing-config=false', '--new-bundle-format=false', '--tlog-upload=false'];
    return ['--yes', `--key=${this.prefix}.key`, `--trusted-root=${this.prefix}-root.json`, ...offline];
  }

  private run(...args: string[]): Promise<string> {
    return run('cosign', args, { env: this.env });
  }
}
