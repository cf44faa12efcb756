// What `gatehouse status` says. `--format json` prints it as it is.
import type { PolicySummary, Replica, Settings } from '@gatehouse/server/installation';
import type { Observed, Unchecked } from './observe.ts';
import type { Probe } from './probe.ts';
import { findProblems, missingConfigurations, missingRights, readyReplicas, type Problem } from './problems.ts';

export interface ReportedReplica {
  name: string;
  /** `gone` if it has stopped reporting, as a killed replica does. */
  state: Replica['state'] | 'gone';
  policy?: Replica['policy'];
  certificate?: Replica['certificate'];
}

/** A field is absent if it is not known. */
export interface Report {
  /** `unknown` if nothing is seen to be wrong, but the caller may not read the replicas' status. */
  health: 'healthy' | 'unhealthy' | 'unknown';
  context: string;
  installation?: { namespace: string; name: string; isGuess: boolean };
  registration?: { missing: string[]; entries?: { mutating: number; validating: number } };
  probe?: Probe;
  failurePolicy?: { default: string; byNamespace?: Settings['failurePolicyByNamespace'] };
  skippedNamespaces?: string[];
  wantedReplicas?: number;
  replicas?: ReportedReplica[];
  policy?: PolicySummary;
  /** Those of the replicas. */
  missingRights?: string[];
  problems: Problem[];
  /** What the caller has no right to see. */
  unchecked: Unchecked[];
}

export function notInstalled(context: string): Report {
  const message = 'Gatehouse is not installed in this cluster.';
  const fix = 'Check the context, or install the chart.';
  const problems: Problem[] = [{ severity: 'error', code: 'not-installed', message, fix }];
  return { health: 'unhealthy', context, problems, unchecked: [] };
}

function healthOf({ replicas }: Observed, problems: readonly Problem[]): Report['health'] {
  if (problems.some(({ severity }) => severity === 'error')) return 'unhealthy';
  return replicas ? 'healthy' : 'unknown';
}

function registrationOf(observed: Observed): Report['registration'] {
  const { configurations } = observed;
  if (!configurations && readyReplicas(observed).length === 0) return undefined;
  const entries = configurations && {
    mutating: configurations.mutating?.webhooks?.length ?? 0,
    validating: configurations.validating?.webhooks?.length ?? 0,
  };
  return { missing: missingConfigurations(observed), entries };
}

export function reportOf(observed: Observed, now: number): Report {
  const { context, namespace, name, isGuess, configurations, replicas, settings, probe, unchecked } = observed;
  const problems = findProblems(observed, now);
  const ready = readyReplicas(observed);
  // The first entry is for the namespaces that have no failure policy of their own.
  const entry = configurations?.validating?.webhooks?.[0];
  const current = ready.find(({ policy }) => policy?.revision === observed.newest?.revision) ?? ready[0];
  return {
    health: healthOf(observed, problems),
    context,
    installation: { namespace, name, isGuess },
    registration: registrationOf(observed),
    probe,
    failurePolicy: entry && { default: entry.failurePolicy, byNamespace: settings?.failurePolicyByNamespace },
    skippedNamespaces: settings?.excludedNamespaces,
    wantedReplicas: observed.wanted,
    replicas: replicas?.map(({ name, live, state, policy, certificate }) => ({
      name,
      state: live ? state : 'gone',
      policy,
      certificate,
    })),
    policy: current?.summary,
    missingRights: replicas?.some((replica) => replica.live && replica.missingRights)
      ? missingRights(observed)
      : undefined,
    problems,
    unchecked,
  };
}
