import { dirname, resolve } from 'node:path';
import {
  formatPath,
  isPod,
  isWrite,
  POD_CONNECTIONS,
  POD_UPDATES,
  type FieldPath,
  type KubeObject,
} from '@gatehouse/kube';
import { readManifests, readText } from '@gatehouse/manifests';
import {
  findMisspelt,
  GATE_RULES,
  parseAt,
  PolicyError,
  readSettingsFile,
  requireShape,
  suggest,
  type Policy,
} from '@gatehouse/policy';
import { caseFileSchema, type WrittenCase } from './schema.ts';

/** A case with its manifests read, and with what its file gives to all its cases. */
export interface TestCase extends Omit<WrittenCase, 'object' | 'oldObject' | 'cluster' | 'request'> {
  file: string;
  /** `file:line:column`. */
  place: string;
  object: KubeObject;
  oldObject: KubeObject | undefined;
  cluster: KubeObject[];
  request: Required<WrittenCase['request']>;
}

function problemInRequest({
  object,
  oldObject,
  request: { operation, subResource },
  injected,
}: TestCase): string | undefined {
  if ((operation === 'UPDATE') !== (oldObject !== undefined))
    return 'an UPDATE needs an oldObject, and no other operation takes one';
  if (operation === 'CONNECT' && !(isPod(object) && POD_CONNECTIONS.includes(subResource)))
    return `a CONNECT needs a Pod, and a subResource such as ${POD_CONNECTIONS.join(' or ')}`;
  if (operation !== 'CONNECT' && subResource && !POD_UPDATES.includes(subResource))
    return `no rule gets the subresource ${subResource}, but only ${POD_UPDATES.join(' and ')}`;
  return injected && !isPod(object) ? 'only a Pod can have injected containers' : undefined;
}

/** A misspelt kind reaches no rule, so its case would pass with no findings. */
function problemInKind({ object }: TestCase, policy: Policy): string | undefined {
  const known = [...policy.templatePaths.keys(), ...policy.objectKinds].map((kind) => kind.replace(/.*\//, ''));
  const meant = findMisspelt(object.kind, known);
  return meant && `no rule knows the kind ${object.kind}; did you mean ${meant}?`;
}

/** Reads a file of cases. Throws a PolicyError that gives the line of what is wrong. */
export async function readCases(file: string, text: string, policy: Policy): Promise<TestCase[]> {
  const settings = readSettingsFile(file, text);
  const shared = parseAt(caseFileSchema, settings.value, settings);
  const fail = (field: FieldPath, problem: string): never => {
    throw new PolicyError(`${settings.where(field)}: ${formatPath(field)}: ${problem}`);
  };

  async function objectsAt(field: FieldPath, written: string | object): Promise<KubeObject[]> {
    const isPath = typeof written === 'string';
    const source = isPath
      ? await readText(resolve(dirname(file), written)).catch((error: Error) => fail(field, error.message))
      : { text: JSON.stringify(written) };
    return [...readManifests(source.text)].map((item) =>
      'problem' in item ? fail(field, isPath ? `${written}:${item.line}: ${item.problem}` : item.problem) : item.object,
    );
  }

  async function objectAt(field: FieldPath, written: string | object, isWritten: boolean): Promise<KubeObject> {
    const objects = await objectsAt(field, written);
    if (objects.length !== 1) fail(field, `must be one object, but has ${objects.length}`);
    try {
      if (isWritten) requireShape(policy, objects[0]!);
    } catch (error) {
      fail(field, (error as Error).message);
    }
    return objects[0]!;
  }

  const clusterAt = async (base: FieldPath, list: (string | object)[]): Promise<KubeObject[]> =>
    (await Promise.all(list.map((written, index) => objectsAt([...base, 'cluster', index], written)))).flat();

  // A misspelt rule in `only` would make a case compare nothing.
  const ids = [...policy.rules.map(({ id }) => id), ...GATE_RULES];
  const requireRules = (field: FieldPath, named: readonly string[] = []): void =>
    named.forEach((id, index) => ids.includes(id) || fail([...field, index], `unknown rule${suggest(id, ids)}`));
  requireRules(['only'], shared.only);

  const cluster = await clusterAt([], shared.cluster);
  const cases: TestCase[] = [];
  for (const [index, written] of shared.cases.entries()) {
    const field = ['cases', index];
    requireRules([...field, 'only'], written.only);
    requireRules(
      [...field, 'expect', 'findings'],
      written.expect.findings?.map(({ rule }) => rule),
    );
    const operation = written.request.operation ?? (written.oldObject ? 'UPDATE' : 'CREATE');
    const whole: TestCase = {
      ...written,
      file,
      place: settings.where(field),
      object: await objectAt([...field, 'object'], written.object, isWrite(operation)),
      oldObject:
        written.oldObject === undefined ? undefined : await objectAt([...field, 'oldObject'], written.oldObject, true),
      request: { ...written.request, operation },
      only: written.only ?? shared.only,
      cluster: [...cluster, ...(await clusterAt(field, written.cluster))],
      images: { ...shared.images, ...written.images },
    };
    const problem = problemInRequest(whole) ?? problemInKind(whole, policy);
    if (problem) fail(field, problem);
    cases.push(whole);
  }
  return cases;
}
