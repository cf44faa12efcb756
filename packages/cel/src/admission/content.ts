// A value as text that is the same in a template and in its Pods, and that holds no password.
import { isMapping, type FieldPath } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import { isLeftOut } from './secrets.ts';

const CONTROLLER_LABELS = new Set<unknown>([
  'pod-template-hash',
  'rollouts-pod-template-hash',
  'controller-revision-hash',
  'pod-template-generation',
  'controller-uid',
  'job-name',
  'batch.kubernetes.io/controller-uid',
  'batch.kubernetes.io/job-name',
  'batch.kubernetes.io/job-completion-index',
  'statefulset.kubernetes.io/pod-name',
  'apps.kubernetes.io/pod-index',
]);

/** The digest that a tag is pinned to, and the end of the token volume's name. With no tag, the digest is the image. */
const MADE_UP_TEXT = /@(?<=:[\w.-]{1,128}@)sha256:[\da-f]{64}|(?<=\bkube-api-access)-\w{5}\b/g;

export const withoutMadeUpText = (text: string): string => text.replace(MADE_UP_TEXT, '');

export function isControllerLabel(path: FieldPath): boolean {
  return path.length === 4 && path[1] === 'metadata' && path[2] === 'labels' && CONTROLLER_LABELS.has(path[3]);
}

/** The API server adds an expression to a Pod's selector for each key in `matchLabelKeys` and `mismatchLabelKeys`. */
function asInTemplate(term: Record<string, unknown>): Record<string, unknown> {
  const keys = [term.matchLabelKeys, term.mismatchLabelKeys].flat().filter(Boolean);
  if (keys.length === 0 || !isMapping(term.labelSelector)) return term;
  const all = [term.labelSelector.matchExpressions ?? []].flat();
  spend(keys.length * all.length);
  const matchExpressions = all.filter((each) => !isMapping(each) || !keys.includes(each.key));
  return { ...term, labelSelector: { ...term.labelSelector, matchExpressions } };
}

/** `skips` names further fields to leave out. */
export function contentOf(
  value: unknown,
  path: FieldPath,
  groupKind: string,
  skips?: (path: FieldPath) => boolean,
): string {
  const write = (part: unknown, at: FieldPath): string => {
    spend(4 + at.length);
    if (isLeftOut(at, groupKind)) return '';
    if (Array.isArray(part)) return `[${part.map((item, index) => write(item, [...at, index])).join()}]`;
    if (!isMapping(part)) {
      const text = JSON.stringify(part);
      spend(text.length >>> 2);
      return withoutMadeUpText(text);
    }
    const fields = Object.entries(asInTemplate(part)).flatMap(([key, child]) => {
      const below = [...at, key];
      spend(1 + (key.length >>> 2));
      const isSkipped = child === undefined || isControllerLabel(below) || skips?.(below);
      return isSkipped ? [] : `${JSON.stringify(key)}:${write(child, below)}`;
    });
    return `{${fields.sort().join()}}`;
  };
  return write(value, path);
}
