import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Assessment } from '@gatehouse/engine';
import { valueAt } from '@gatehouse/kube';
import { applySplices, encodeText, formatDiff, isWithin, readDocuments, writeAtomically } from '@gatehouse/manifests';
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

/** `written` has the new text of each file with hard links, which a write under one name changes under all. */
async function write({ source, splices }: FileChange, written: Map<string, string>): Promise<void> {
  const { path, text, encoding } = source;
  const result = applySplices(text, splices);
  const { dev, ino, nlink } = statSync(path, { bigint: true });
  if (written.get(`${dev}:${ino}`) === result) return;
  await writeAtomically(path, encodeText(result, encoding), { replaces: text });
  if (nlink > 1) written.set(`${dev}:${ino}`, result);
}

async function deliver(change: FileChange, diff: boolean | undefined, written: Map<string, string>): Promise<void> {
  const { source, splices } = change;
  const { path, name, text, encoding } = source;
  if (path === '-' && !diff) process.stdout.write(encodeText(applySplices(text, splices), encoding));
  else if (splices.length === 0) return;
  else if (diff) process.stdout.write(formatDiff(oneLine(name), text, splices));
  else await write(change, written);
}

function isEncrypted(text: string): boolean {
  return [...readDocuments(text, /\bsops\b/)].some(
    (document) => 'value' in document && valueAt(document.value, ['sops']) != null,
  );
}

/** Says why a write would damage a file, or reach one that `fix` was not asked to change, or may not. */
function reasonToLeave({ path, realPath, text }: Source, named: readonly string[], input: Input): string | undefined {
  if (isEncrypted(text)) return 'SOPS has encrypted it, and an edit would break its MAC';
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
  const unreadable = input.repository!.unreadable();
  const mayChange = (source: Source): boolean => {
    const reason = reasonToLeave(source, named, input);
    if (reason) notChecked.push({ file: source.name, message: `it is left as it is, since ${reason}` });
    const users = source.path === '-' ? [] : unreadable.filter(({ mayUse }) => mayUse(source.realPath));
    for (const { error } of users) {
      const { file, line, column } = error.place!;
      const message = `${source.name} is left as it is, since this kustomization may use it and cannot be read: ${error.message}`;
      errors.push({ file: input.nameOf(file), line, column, message });
    }
    return !reason && users.length === 0;
  };
  // Standard input is passed on even if it is left as it is.
  const changes = [...fileEdits].map(([source, edits]) => {
    const splices = edits.splices(errors);
    return { source, splices: splices.length > 0 && mayChange(source) ? splices : [] };
  });
  const written = new Map<string, string>();
  let changed = 0;
  for (const change of [...changes, ...(await resourceEdits.changes(mayChange))]) {
    try {
      await deliver(change, options.diff, written);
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
