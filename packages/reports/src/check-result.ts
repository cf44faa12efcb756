import type { Position } from '@gatehouse/manifests';
import type { Finding, Outcome } from '@gatehouse/policy';
import type { Rule } from '@gatehouse/rules';

export interface FileFinding extends Finding, Position {
  file: string;
}

export interface FileError extends Partial<Position> {
  file: string;
  message: string;
}

export interface CheckedObject {
  file: string;
  /** `Deployment billing/api`. */
  title: string;
  /** The folder of the kustomization or the chart that gave it. */
  build?: string;
  findings: FileFinding[];
  /** The warning that admission gives of its known findings. */
  known?: string;
  /** The exception that would cover its denied findings, as a line of YAML. */
  rowToAskFor?: string;
}

export interface CheckResult {
  /** Which policy was used, for people. */
  policy: string;
  version: string;
  rules: readonly Rule[];
  objects: CheckedObject[];
  errors: FileError[];
  /** What has no verdict though nothing is wrong with it, each with the reason and what to do. */
  notChecked: FileError[];
  /** Files that were judged as they are. */
  files: number;
  kustomizations: number;
  charts: number;
  /** Files that are not manifests. */
  skippedFiles: number;
  /** Objects of a kind that no rule knows. */
  skippedObjects: number;
}

/** Two overlays may give objects of one name, so the title says which. */
export function fullTitle({ title, build }: CheckedObject): string {
  return build ? `${title} from ${build}` : title;
}

export function countOutcomes(findings: readonly Finding[]): Record<Outcome, number> {
  const counts = { deny: 0, warn: 0, audit: 0, excepted: 0, defaulted: 0, unchecked: 0 };
  for (const { outcome } of findings) counts[outcome]++;
  return counts;
}

/** The fields that JSON output promises. */
export function publicFinding(finding: Finding & Partial<FileFinding>): object {
  const { rule, outcome, team, kind, namespace, name, container, path, message, fix, file, line, column } = finding;
  return {
    rule,
    outcome,
    team,
    kind,
    namespace,
    name,
    container: container ?? null,
    path,
    message,
    fix,
    file,
    line,
    column,
  };
}

/** Whether someone has to act on it, now or before its rule is enforced. */
export function needsAction({ outcome }: Finding): boolean {
  return outcome === 'deny' || outcome === 'warn' || outcome === 'audit';
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
