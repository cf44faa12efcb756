import type { FieldPath } from '@gatehouse/kube';
import type { Manifest, Position } from '@gatehouse/manifests';

/** A place in a file that someone would edit. */
export interface Place extends Partial<Position> {
  /** A real path. */
  file: string;
}

/** Something that is deployed or meant to be, and was not built. */
export interface Omission extends Place {
  message: string;
}

/** An object as a tool printed it, and the way back to the files that it was made from. */
export interface Traced {
  /** Without anything that was added only to trace it. */
  object: Manifest['object'];
  /** The resource file or the template that it comes from. */
  origin: string;
  locate(field: FieldPath): Place & Position;
}

/** What a kustomization builds or a chart renders. */
export interface Build {
  /** The kustomization or the Chart.yaml. */
  file: string;
  text: string;
  trace(manifest: Manifest): Traced;
  /** Flux fills in `${NAME}` after the build. */
  substitutesLater?: boolean;
}

export class BuildError extends Error {
  readonly code: 'tool-missing' | 'needs-download' | 'build-failed';
  /** Where the cause is, if that is known. */
  readonly place: Place | undefined;

  constructor(code: BuildError['code'], message: string, { place, cause }: { place?: Place; cause?: unknown } = {}) {
    super(message, { cause });
    this.code = code;
    this.place = place;
  }
}

/** An address in a kustomization or a chart may carry a token. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/(?<=:\/\/)[^/\s]*@|^[\w.-]+:[^/\s]*@/g, '')
    .replace(/(?<=[?&](?!ref=)[\w-]{1,40}=)[^&\s'"]+/g, '...');
}
