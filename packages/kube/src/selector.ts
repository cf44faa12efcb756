import { valueAt } from './edit.ts';
import type { Labels, LabelSelector } from './kubernetes.ts';

export const NAME_LABEL = 'kubernetes.io/metadata.name';

export function selects({ matchLabels, matchExpressions }: LabelSelector, labels: Labels): boolean {
  for (const key in matchLabels) if (labels[key] !== matchLabels[key]) return false;
  return (matchExpressions ?? []).every(({ key, operator, values }) => {
    const value = valueAt(labels, [key]) as string | null | undefined;
    const found = value != null && (!values?.length || values.includes(value));
    return found === (operator === 'In' || operator === 'Exists');
  });
}

/** Whether some set of labels is selected by both. */
export function selectorsOverlap(a: LabelSelector, b: LabelSelector): boolean {
  const expressions = [a, b].flatMap(({ matchLabels = {}, matchExpressions = [] }) => [
    ...Object.entries(matchLabels).map(([key, value]) => ({ key, operator: 'In' as const, values: [value] })),
    ...matchExpressions,
  ]);
  return expressions.every(({ key }) => {
    const matchExpressions = expressions.filter((expression) => expression.key === key);
    // A label is absent, or has a value that a selector lists, or has some other value, which a space stands for.
    const values = [' ', ...matchExpressions.flatMap((expression) => expression.values ?? [])];
    return [{}, ...values.map((value) => ({ [key]: value }))].some((labels) => selects({ matchExpressions }, labels));
  });
}

/** The API server labels each namespace with its name, but a Namespace in a file lacks that label. */
export function withNameLabel(name: string, labels: Labels): Labels {
  return labels[NAME_LABEL] === name ? labels : { ...labels, [NAME_LABEL]: name };
}
