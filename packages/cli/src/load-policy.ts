import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@gatehouse/manifests';
import {
  compilePolicy,
  DEFAULT_POLICY,
  PolicyError,
  type Policy,
  type PolicyHost,
  type PolicySource,
} from '@gatehouse/policy';

type OnFile = (path: string) => void;

const ignore: OnFile = () => undefined;

/** The given files, or else the working folder's gatehouse.yaml. None means the default policy. */
export function findPolicyFiles(given: readonly string[] | undefined): readonly string[] {
  return given ?? ['gatehouse.yaml', 'gatehouse.yml'].filter((file) => existsSync(file)).slice(0, 1);
}

export function describePolicy(files: readonly string[], { hash }: Policy): string {
  return `${files.join(' + ') || DEFAULT_POLICY.file} (${hash})`;
}

/** A file stands for itself, and a folder for the YAML files directly in it, in the order of their names. */
function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  if (names.length === 0) throw new PolicyError(`${path}: the folder has no .yaml or .yml file`);
  return names.sort().map((name) => join(path, name));
}

export async function readPolicySources(paths: readonly string[], onFile = ignore): Promise<PolicySource[]> {
  if (paths.length === 0) return [DEFAULT_POLICY];
  // A folder is followed too, so that a file that is added to it is noticed.
  paths.forEach((path) => onFile(path));
  const files = paths.flatMap(filesAt);
  for (const file of files) if (!paths.includes(file)) onFile(file);
  return Promise.all(
    files.map((file) =>
      readText(file).then(
        ({ text }) => ({ file, text }),
        (error: Error) => Promise.reject(new PolicyError(`${file}: ${error.message}`)),
      ),
    ),
  );
}

export function policyHost(onFile = ignore): PolicyHost {
  return {
    async readFile(path) {
      onFile(path);
      return (await readText(path)).text.trim();
    },
    async loadPlugin(path) {
      onFile(path);
      return (await import('./load-plugin.ts')).loadPlugin(path, onFile);
    },
  };
}

/** `onFile` hears of every file that the policy is made of, even if loading then fails. */
export async function loadPolicy(files: readonly string[], onFile = ignore): Promise<Policy> {
  return compilePolicy(await readPolicySources(files, onFile), policyHost(onFile));
}

export function policyLoader(files: readonly string[]): (onFile: OnFile) => Promise<Policy> {
  return (onFile) => loadPolicy(files, onFile);
}
