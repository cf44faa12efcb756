import { Engine, inOrder } from '@gatehouse/engine';
import { nameOf } from '@gatehouse/kube';
import { formatCheck, type CheckFormat, type CheckResult } from '@gatehouse/reports';
import manifest from '../../../../package.json' with { type: 'json' };
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';
import { withImages } from '../open-images.ts';
import { Input, type InputOptions } from './input.ts';

export interface CheckOptions extends InputOptions {
  policy?: string[];
  format: CheckFormat;
  online?: boolean;
  verbose?: boolean;
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const input = await Input.read(paths, policy, options);
  const objects: CheckResult['objects'] = [];
  await withImages(policy, options.online, (images) => {
    const engine = new Engine(policy, { cluster: input.facts, images });
    return inOrder(
      input.objects(),
      ({ object, namespace }) => engine.assess(object, namespace),
      ({ findings }, { object, namespace, source: { name: file }, document, field }) => {
        const placed = findings.map((finding) =>
          Object.assign(finding, { file }, document.locate([...field, ...finding.field])),
        );
        objects.push({
          file,
          title: `${object.kind} ${namespace && `${namespace}/`}${nameOf(object)}`,
          findings: placed.sort((a, b) => a.line - b.line),
        });
      },
    );
  });
  const { errors, counts } = input;
  const result = {
    policy: describePolicy(files, policy),
    version: manifest.version,
    rules: policy.rules,
    objects,
    errors,
    ...counts,
  };
  const colour = process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : process.stdout.hasColors?.();
  process.stdout.write(formatCheck(result, options.format, { colour, verbose: options.verbose }));
  process.exitCode =
    errors.length > 0 ? 2 : Number(objects.some(({ findings }) => findings.some(({ outcome }) => outcome === 'deny')));
}
