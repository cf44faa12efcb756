import { describeFinding, oneLine } from '@gatehouse/policy';
import {
  countOutcomes,
  fullTitle,
  needsAction,
  publicFinding,
  type CheckResult,
  type FileError,
} from './check-result.ts';
import { checkAsText, type TextOptions } from './check-text.ts';
import { checkAsJunit } from './junit.ts';
import { checkAsSarif } from './sarif.ts';

function checkAsJson(result: CheckResult): string {
  const { objects, errors, notChecked, policy, files, kustomizations, charts, skippedFiles, skippedObjects } = result;
  const findings = objects.flatMap((object) => object.findings);
  const summary = {
    policy,
    files,
    kustomizations,
    charts,
    objects: objects.length,
    skippedFiles,
    skippedObjects,
    errors: errors.length,
    ...countOutcomes(findings),
  };
  const listed = objects.flatMap(({ findings, build = null }) =>
    findings.map((finding) => ({ ...publicFinding(finding), build })),
  );
  return `${JSON.stringify({ findings: listed, errors, notChecked, summary }, null, 2)}\n`;
}

const COMMANDS: Record<string, string> = { deny: 'error', warn: 'warning', audit: 'notice' };

function annotation(command: string, { file, line, column, message }: FileError, title: string): string {
  const property = (text: string): string => oneLine(text).replace(/[%:,]/g, encodeURIComponent);
  const position = line ? `,line=${line},col=${column}` : '';
  return `::${command} file=${property(file)}${position},title=${property(title)}::${oneLine(message).replaceAll('%', '%25')}\n`;
}

function checkAsGithub({ objects, errors, notChecked }: CheckResult): string {
  const findings = objects.flatMap((object) =>
    object.findings
      .filter(needsAction)
      .map((finding) =>
        annotation(COMMANDS[finding.outcome]!, { ...finding, message: describeFinding(finding) }, fullTitle(object)),
      ),
  );
  return [
    ...findings,
    ...errors.map((error) => annotation('error', error, 'Gatehouse')),
    ...notChecked.map((note) => annotation('warning', note, 'Not checked by Gatehouse')),
  ].join('');
}

const formats = {
  text: checkAsText,
  json: checkAsJson,
  sarif: checkAsSarif,
  junit: checkAsJunit,
  github: checkAsGithub,
};

export type CheckFormat = keyof typeof formats;

export function formatCheck(result: CheckResult, format: CheckFormat, options: TextOptions): string {
  return formats[format](result, options);
}
