/** Only offline `check`, `fix`, `plan` and `rules` run on Node 20: the network libraries need a newer one. */
export function requireNode24(what: string): void {
  if (Number.parseInt(process.versions.node) < 24)
    throw new Error(`${what} needs Node 24, and this is ${process.version}`);
}
