import { readFile } from 'node:fs/promises';
import type { RequestOptions } from 'node:https';
import { ClusterError } from './cluster-error.ts';
import { runExecPlugin, type Credential } from './exec-plugin.ts';
import type { ClusterEntry, UserEntry } from './kubeconfig-files.ts';

/** A token file is rotated in place, and kubectl reads it again after this long. */
const TOKEN_FILE_MS = 60_000;

/** Adds what the client library does not read from a kubeconfig's user: a token file, a plugin, and impersonated groups. */
export class UserAuthenticator {
  private readonly user: UserEntry;
  private readonly cluster: ClusterEntry;
  /** Calls share one promise, so that a plugin asks its user to log in only once. */
  private credential: Promise<Credential> | undefined;
  private expires = Infinity;

  constructor(user: UserEntry, cluster: ClusterEntry) {
    this.user = user;
    this.cluster = cluster;
  }

  isAuthProvider(): boolean {
    return true;
  }

  /** The API server has refused the credential, so the next call gets a new one. */
  expire(): void {
    this.expires = 0;
  }

  private async readTokenFile(file: string): Promise<Credential> {
    const token = await readFile(file, 'utf8').catch((cause: Error) => {
      if (this.user.token) return this.user.token;
      throw new ClusterError('invalid', `cannot read the kubeconfig's tokenFile: ${cause.message}`, { cause });
    });
    return { token: token.trim(), expirationTimestamp: new Date(Date.now() + TOKEN_FILE_MS).toISOString() };
  }

  /** kubectl runs a plugin only for a user that has no other credential. */
  private async fetchCredential(): Promise<Credential> {
    const { user } = this;
    if (user.tokenFile) return this.readTokenFile(user.tokenFile);
    const hasOther = user.token || user.username || user['client-certificate'] || user['client-certificate-data'];
    return user.exec && !hasOther ? runExecPlugin(user.exec, this.cluster) : { token: user.token ?? undefined };
  }

  private currentCredential(): Promise<Credential> {
    if (!this.credential || Date.now() >= this.expires) {
      this.expires = Infinity;
      this.credential = this.fetchCredential();
      this.credential.then(
        ({ expirationTimestamp }) => (this.expires = Date.parse(expirationTimestamp ?? '') || Infinity),
        () => this.expire(),
      );
    }
    return this.credential;
  }

  async applyAuthentication(_: unknown, options: Pick<RequestOptions, 'headers' | 'cert' | 'key'>): Promise<void> {
    const { token, clientCertificateData, clientKeyData } = await this.currentCredential();
    const headers = options.headers as Record<string, string | string[]>;
    if (token) headers.Authorization = `Bearer ${token}`;
    if (clientCertificateData) Object.assign(options, { cert: clientCertificateData, key: clientKeyData });
    const { as, 'as-uid': uid, 'as-groups': groups, 'as-user-extra': extra } = this.user;
    if (!as) return;
    if (uid) headers['Impersonate-Uid'] = uid;
    if (groups?.length) headers['Impersonate-Group'] = groups;
    for (const [key, values] of Object.entries(extra ?? {}))
      if (values?.length) headers[`Impersonate-Extra-${encodeURIComponent(key)}`] = values;
  }
}
