import type { ExceptionRow } from '@gatehouse/policy';
import { groupBy, parseImage } from '@gatehouse/kube';
import { isLegitimate, verdictOf, type Review, type Verdict } from './review.ts';
import type { Entry, SurveyFinding } from './survey.ts';

type Row = Partial<ExceptionRow>;

interface Denial {
  entry: Entry;
  finding: SurveyFinding;
  verdict: Verdict;
}

const REASONS: Record<string, string> = {
  justified: 'Marked as justified in the review',
  mismatch: 'The rule does not fit this workload',
};

function defined(row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));
}

function rulesOf(denials: readonly Denial[]): string[] {
  return [...new Set(denials.map(({ finding }) => finding.rule))];
}

function terms({ verdict: { mark, reason } }: Denial, expires: string): Row {
  return isLegitimate(mark)
    ? { reason: reason ?? REASONS[mark] }
    : { reason: 'Was running when the rule was enforced', covers: 'running', expires };
}

function workloadRow(denials: readonly Denial[], expires: string): Row {
  const first = denials[0]!;
  const { namespace, kind, name, team } = first.entry;
  const oneContainer =
    isLegitimate(first.verdict.mark) && denials.every(({ finding }) => finding.container === first.finding.container);
  // A name that ends in a hyphen is a generateName.
  const target = {
    namespace: namespace || '*',
    kind,
    name: name.replace(/-$/, '-*'),
    container: oneContainer ? first.finding.container : undefined,
  };
  return defined({ rules: rulesOf(denials), ...target, owner: team, ...terms(first, expires) });
}

function sidecarRow(denials: readonly Denial[], expires: string): Row {
  const first = denials[0]!;
  const { container, image, sidecar } = first.finding;
  return defined({
    rules: rulesOf(denials),
    container,
    image: parseImage(image!)!.name,
    command: sidecar!.command,
    ...terms(first, expires),
  });
}

/**
 * The exceptions that cover these denials: a lasting one for each justified finding or mismatch, one that expires and
 * covers only what runs for the rest of each workload's, and one for each injected sidecar, wherever it runs.
 */
export function exceptionRows(
  entries: readonly Entry[],
  review: Review,
  denies: (finding: SurveyFinding) => boolean,
  expires: string,
): Row[] {
  const denials = entries.flatMap((entry) =>
    entry.findings
      .filter(denies)
      .map((finding) => ({ entry, finding, verdict: verdictOf(review, entry, finding.rule) })),
  );
  const isSidecar = ({ finding }: Denial): boolean =>
    finding.sidecar !== undefined && parseImage(finding.image ?? '') !== undefined;
  const sidecars = groupBy(denials.filter(isSidecar), ({ finding: { container, image, sidecar }, verdict }) =>
    JSON.stringify([container, parseImage(image!)!.name, sidecar, isLegitimate(verdict.mark)]),
  );
  const workloads = groupBy(
    denials.filter((denial) => !isSidecar(denial)),
    ({ entry }) => entry,
  );
  return [
    ...[...sidecars.values()].map((own) => sidecarRow(own, expires)),
    ...[...workloads.values()].flatMap((own) =>
      [...groupBy(own, ({ finding, verdict }) => isLegitimate(verdict.mark) && finding.rule).values()].map((group) =>
        workloadRow(group, expires),
      ),
    ),
  ];
}
