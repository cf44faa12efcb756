import { nameOf } from '@gatehouse/kube';
import { describeKnown, rowToAskFor, type Requester } from '@gatehouse/policy';
import { formatCheck, type CheckFormat, type CheckResult, type FileError, type FileFinding } from '@gatehouse/reports';
import manifest from '../../../../package.json' with { type: 'json' };
import { choosePolicy, type PolicyOptions } from '../load-policy.ts';
import { assessInput } from './assess-input.ts';
import { Input, type InputOptions } from './input.ts';

export interface CheckOptions extends InputOptions, PolicyOptions {
  format: CheckFormat;
  verbose?: boolean;
  as?: string;
  asGroup?: string[];
}

/** The requester, with the groups that the API server adds under `kubectl --as`. */
function requesterOf({ as: user, asGroup }: CheckOptions): Requester | undefined {
  if (user === undefined && !asGroup) return undefined;
  const namespace = /^system:serviceaccount:([^:]+):/.exec(user ?? '')?.[1];
  const groups = asGroup ?? (namespace ? ['system:serviceaccounts', `system:serviceaccounts:${namespace}`] : []);
  return { user: user ?? '', groups: [...groups, 'system:authenticated'] };
}

function byPlace(a: FileFinding, b: FileFinding): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const { policy, name } = await choosePolicy(options);
  const input = await Input.read(paths, policy, options);
  const objects: CheckResult['objects'] = [];
  const undecided = new Map<string, FileError>();
  const { online, verbose } = options;
  await assessInput(
    input.objects(),
    policy,
    { online, requester: requesterOf(options) },
    ({ findings, workload }, entry) => {
      const { object, namespace, source, origin, facts, locate } = entry;
      if (!undecided.has(namespace) && policy.dependsOnLabels(namespace) && !facts.namespaceLabels(namespace)) {
        const message = `the input has no Namespace ${namespace}, so whether an override by team or label applies there could not be decided`;
        undecided.set(namespace, { ...locate([]), message });
      }
      // No exception can cover a finding of the gate's own, such as one of size.
      const denied = verbose
        ? findings.filter(({ outcome, rule }) => outcome === 'deny' && policy.rules.some(({ id }) => id === rule))
        : [];
      objects.push({
        file: origin ? input.nameOf(origin) : source.name,
        title: `${object.kind} ${namespace && `${namespace}/`}${nameOf(object)}`,
        build: source.built && input.nameOf(source.built.buildable.folder),
        findings: findings.map((finding) => Object.assign(finding, locate(finding.field))).sort(byPlace),
        known: describeKnown(findings, policy),
        rowToAskFor: denied.length > 0 ? rowToAskFor(denied, workload) : undefined,
      });
    },
  );
  const { errors, counts } = input;
  const result = {
    policy: name,
    version: manifest.version,
    rules: policy.rules,
    objects,
    errors,
    notChecked: [...input.notChecked, ...input.unjudged.list(), ...undecided.values()],
    ...counts,
  };
  const colour = process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : process.stdout.hasColors?.();
  process.stdout.write(formatCheck(result, options.format, { colour, verbose }));
  process.exitCode =
    errors.length > 0 ? 2 : Number(objects.some(({ findings }) => findings.some(({ outcome }) => outcome === 'deny')));
}
