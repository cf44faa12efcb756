import type { Encoding, InputFile, Manifest } from '@gatehouse/manifests';
import type { Build, Buildable, Traced } from '@gatehouse/repository';

/** Text that holds manifests: a file, standard input, or what a tool built. */
export interface Source extends InputFile {
  /** For reports. */
  name: string;
  text: string;
  encoding: Encoding;
  /** It is below a kustomization that does not use it. */
  isStray?: boolean;
  built?: { buildable: Buildable; build: Build };
  /** Leads from a manifest in the text to the files that it was made from. */
  trace?: (manifest: Manifest) => Traced | undefined;
}

export interface InputOptions {
  namespace: string;
  onlyManifests?: boolean;
  values?: string[];
  online?: boolean;
}
