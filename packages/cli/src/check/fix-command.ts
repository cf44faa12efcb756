import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Assessment } from '@gatehouse/engine';
import { applySplices, encodeText, formatDiff, isWithin, writeAtomically } from '@gatehouse/manifests';
import { oneLine } from '@gatehouse/policy';
import { formatError, formatNote, plural } from '@gatehouse/reports';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';
import { assessInput } from './assess-input.ts';
import { FileEdits, type FileChange } from './file-edits.ts';
import { Input, type InputObject, type InputOptions } from './input.ts';
import { ResourceEdits } from './resource-edits.ts';
import type { Source } from './source.ts';

export interface FixOptions extends InputOptions {
  policy?: string[];
  pin?: boolean;
  diff?: boolean;
}

async function deliver({ source, splices }: FileChange, diff: boolean | undefined): Promise<void> {
  const { path, name, text, encoding } = source;
  if (path === '-' && !diff) process.stdout.write(encodeText(applySplices(text, splices), encoding));
  else if (splices.length === 0) return;
  else if (diff) process.stdout.write(formatDiff(oneLine(name), text, splices));
  else await writeAtomically(path, encodeText(applySplices(text, splices), encoding), { replaces: text });
}

/** Says why a write to a file would reach one that `fix` was not asked to change, or may not. */
function reasonToLeave({ path, realPath }: Source, named: readonly string[], input: Input): string | undefined {
  if (path === '-') return undefined;
  if (!named.some((folder) => isWithin(folder, realPath))) return 'it is a link that leads out of the given folders';
  const own = statSync(realPath, { throwIfNoEntry: false });
  if (!own || own.nlink === 1) return undefined;
  const twin = input.repository!.kustomizedFiles().find((file) => {
    const { ino, dev } = statSync(file);
    return file !== realPath && ino === own.ino && dev === own.dev;
  });
  return twin && `it is a hard link to ${input.nameOf(twin)}, which a kustomization uses`;
}

export async function fix(paths: string[], options: FixOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const input = await Input.read(paths, policy, options, 'edit');
  const { errors, notChecked } = input;
  const fileEdits = new Map(
    input.sources.filter(({ built }) => !built).map((source) => [source, new FileEdits(source)]),
  );
  const resourceEdits = new ResourceEdits(input);
  let denied = 0;
  const collect = ({ findings }: Assessment, entry: InputObject): void => {
    const { built } = entry.source;
    if (!built)
      fileEdits.get(entry.source)!.add(
        entry,
        findings.flatMap(({ edits }) => edits ?? []),
      );
    else if (resourceEdits.concerns(entry)) resourceEdits.add(entry, findings);
    for (const { failure, field, message, outcome } of built?.buildable.isBase ? [] : findings) {
      if (failure) errors.push({ ...entry.locate(field), message });
      else if (outcome === 'deny') denied++;
    }
  };
  await assessInput(input.objects(), policy, { online: options.pin }, collect);
  await assessInput(await input.objectsOfBases((file) => resourceEdits.mayEdit(file)), policy, {}, collect);

  const named = paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const mayChange = (source: Source): boolean => {
    const reason = reasonToLeave(source, named, input);
    if (reason) notChecked.push({ file: source.name, message: `it is left as it is, since ${reason}` });
    return !reason;
  };
  const changes = [...fileEdits]
    .map(([source, edits]) => ({ source, splices: edits.splices(errors) }))
    .filter(({ source, splices }) => splices.length === 0 || mayChange(source));
  let changed = 0;
  for (const change of [...changes, ...(await resourceEdits.changes(mayChange))]) {
    try {
      await deliver(change, options.diff);
      if (change.splices.length > 0) changed++;
    } catch (error) {
      errors.push({ file: change.source.name, message: (error as Error).message });
    }
  }
  for (const line of new Set([...notChecked.map(formatNote), ...errors.map(formatError)])) console.error(line);
  console.error(oneLine(`Policy: ${describePolicy(files, policy)}`));
  console.error(`${options.diff ? 'Would change' : 'Changed'} ${plural(changed, 'file')}.`);
  const { leftOut } = resourceEdits;
  if (leftOut > 0)
    console.error(
      `Left ${plural(leftOut, 'default')} to admission: a kustomization's resource gets only absent fields that suit every build of it.`,
    );
  if (denied > 0) console.error(`No default fixes ${plural(denied, 'denied finding')}; gatehouse check lists them.`);
  process.exitCode = errors.length > 0 ? 2 : Number(denied > 0);
}
