// Flags that several commands take.
import { InvalidArgumentError, Option } from 'commander';

export function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export const policy = (fallback = './gatehouse.yaml, else the default policy'): Option =>
  repeatable(
    '-p, --policy <path>',
    `policy file, or a folder of them; repeat it to lay one over another (default: ${fallback})`,
  );
export const policyFromCluster = (): Option =>
  new Option('--policy-from-cluster', "use the policy in force in the cluster, and run its plugins' code").conflicts(
    'policy',
  );
export const installation = (): Option =>
  new Option('--installation <namespace[/name]>', 'where Gatehouse is installed (default: it is looked for)').argParser(
    (text) => {
      if (/^[a-z\d-]+(\/[a-z\d][a-z\d.-]*)?$/.test(text)) return text;
      throw new InvalidArgumentError(
        "It must be a namespace, or a namespace and the Service's name, as in gate/gatehouse.",
      );
    },
  );
export const format = (...names: string[]): Option =>
  new Option('-f, --format <format>', 'output format').choices(names).default(names[0]);
export const namespace = (): Option =>
  new Option('-n, --namespace <name>', 'namespace of objects that name none').default('default');
export const onlyManifests = (): Option =>
  new Option('--only-manifests', 'skip named files that are not manifests, as is done in folders');
export const kubeconfig = (): Option => new Option('--kubeconfig <file>', 'cluster to use');
export const context = (): Option =>
  new Option('--context <name>', "the kubeconfig's context to use (default: its current one)");
export const host = (): Option => new Option('--host <address>', 'address to listen on (default: all)');
export const metricsPort = (): Option =>
  new Option('--metrics-port <port>', 'port of /metrics, /healthz and /readyz').argParser(number).default(9090);
export const logLevel = (): Option =>
  new Option('--log-level <level>', 'least level to log').choices(['info', 'warn', 'error', 'silent']).default('info');
export const exclude = (): Option =>
  repeatable(
    '--exclude-namespace <name>',
    "namespace that the webhooks skip, with * as a wildcard; repeatable (default: the chart's list, and gatehouse)",
  );
