import { Engine, inOrder } from '@gatehouse/engine';
import {
  applySplices,
  encodeText,
  formatDiff,
  rewrite,
  UnsafeEditError,
  writeAtomically,
  type Splice,
  type YamlDocument,
} from '@gatehouse/manifests';
import { oneLine } from '@gatehouse/policy';
import { formatError, plural, type FileError } from '@gatehouse/reports';
import { Draft, formatPath } from '@gatehouse/kube';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';
import { withImages } from '../open-images.ts';
import { Input, type InputOptions, type Source } from './input.ts';

export interface FixOptions extends InputOptions {
  policy?: string[];
  pin?: boolean;
  diff?: boolean;
}

type Drafts = Map<YamlDocument, Draft<unknown>>;

/** The changes to a file; none if any of its edits is unsafe. */
function splicesFor(source: Source, drafts: Drafts, errors: FileError[]): Splice[] {
  const earlierErrors = errors.length;
  const splices = [...drafts].flatMap(([document, draft]) => {
    try {
      return rewrite(document, draft.root);
    } catch (error) {
      if (!(error instanceof UnsafeEditError)) throw error;
      const message = `${formatPath(error.field) || 'the document'} cannot be edited, so the file is left as it is: ${error.message}`;
      errors.push({ file: source.name, ...document.locate(error.field), message });
      return [];
    }
  });
  return errors.length === earlierErrors ? splices : [];
}

async function deliver(
  { path, name, text, encoding }: Source,
  splices: Splice[],
  diff: boolean | undefined,
): Promise<void> {
  if (path === '-' && !diff) process.stdout.write(encodeText(applySplices(text, splices), encoding));
  else if (splices.length === 0) return;
  else if (diff) process.stdout.write(formatDiff(oneLine(name), text, splices));
  else await writeAtomically(path, encodeText(applySplices(text, splices), encoding), { replaces: text });
}

export async function fix(paths: string[], options: FixOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const input = await Input.read(paths, policy, options);
  const { errors } = input;
  const draftsBySource = new Map(input.sources.map((source) => [source, new Map() as Drafts]));
  let denied = 0;
  await withImages(policy, options.pin, (images) => {
    const engine = new Engine(policy, { cluster: input.facts, images });
    return inOrder(
      input.objects(),
      ({ object, namespace }) => engine.assess(object, namespace),
      ({ findings }, { source, document, field }) => {
        const drafts = draftsBySource.get(source)!;
        for (const finding of findings) {
          if (finding.failure)
            errors.push({
              file: source.name,
              ...document.locate([...field, ...finding.field]),
              message: finding.message,
            });
          else if (finding.outcome === 'deny') denied++;
          for (const edit of finding.edits ?? []) {
            if (!drafts.has(document)) drafts.set(document, new Draft(document.value));
            drafts.get(document)!.apply({ field: [...field, ...edit.field], value: edit.value });
          }
        }
      },
    );
  });

  let changed = 0;
  for (const [source, drafts] of draftsBySource) {
    const splices = splicesFor(source, drafts, errors);
    try {
      await deliver(source, splices, options.diff);
      if (splices.length > 0) changed++;
    } catch (error) {
      errors.push({ file: source.name, message: (error as Error).message });
    }
  }
  for (const error of errors) console.error(formatError(error));
  console.error(oneLine(`Policy: ${describePolicy(files, policy)}`));
  console.error(`${options.diff ? 'Would change' : 'Changed'} ${plural(changed, 'file')}.`);
  if (denied > 0) console.error(`No default fixes ${plural(denied, 'denied finding')}; gatehouse check lists them.`);
  process.exitCode = errors.length > 0 ? 2 : Number(denied > 0);
}
