import { statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { isWithin, readText } from '@gatehouse/manifests';
import { compilePolicy } from '@gatehouse/policy';
import { findPolicyFiles, policyHost, readPolicySources } from '../load-policy.ts';

function commonFolder(files: readonly string[]): string {
  let folder = dirname(files[0]!);
  while (!files.every((file) => isWithin(folder, file)) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** Loads a policy, and prints every file that this took as the chart's values. Nothing is printed for a bad one. */
export async function pack(options: { policy?: string[] }): Promise<void> {
  const paths = findPolicyFiles(options.policy);
  if (paths.length === 0) throw new Error('there is no gatehouse.yaml here; give --policy');
  const named = new Set<string>();
  const sources = await readPolicySources(paths);
  await compilePolicy(
    sources,
    policyHost((path) => named.add(resolve(path))),
  );

  const layers = sources.map(({ file }) => resolve(file));
  const files = [...layers, ...[...named].filter((path) => !layers.includes(path) && statSync(path).isFile()).sort()];
  const folder = commonFolder(files);
  const packedPolicy = [];
  for (const file of files) {
    const path = relative(folder, file).replaceAll(sep, '/');
    packedPolicy.push({ path, layer: layers.includes(file), text: (await readText(file)).text });
  }
  // Helm replaces a list but merges a map, so `--reuse-values` keeps no file that has since been deleted.
  // It also takes null to mean the value before, so only false drops an earlier policyFiles.
  console.log(JSON.stringify({ packedPolicy, policyFiles: false }));
}
