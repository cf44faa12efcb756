import { existsSync } from 'node:fs';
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

export async function readPolicySources(files: readonly string[], onFile = ignore): Promise<PolicySource[]> {
  if (files.length === 0) return [DEFAULT_POLICY];
  files.forEach((file) => onFile(file));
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
