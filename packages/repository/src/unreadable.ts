import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWithin } from '@gatehouse/manifests';
import { filesOf, type Kustomization, type Kustomizations } from './kustomizations.ts';

/**
 * Tells which files a kustomization that cannot be parsed may use: those below it, and those that any word of its text
 * leads to. If it has no text, or a path that leaves its folder cannot be followed, it may use any file.
 */
export function possibleUseBy(
  { file, folder }: Kustomization,
  kustomizations: Kustomizations,
): (file: string) => boolean {
  const text = kustomizations.sources.text(file);
  if (!text) return () => true;
  const reached = new Set<string>();
  for (const word of new Set(text.match(/[^\s,:=#"'[\]{}]+/g))) {
    const path = resolve(folder, word);
    const base = kustomizations.in(path);
    if (base) for (const used of filesOf(base)) reached.add(used);
    else if (existsSync(path) && statSync(path).isFile()) reached.add(realpathSync(path));
    else if (word.includes('../')) return () => true;
  }
  return (other) => reached.has(other) || isWithin(folder, other);
}
