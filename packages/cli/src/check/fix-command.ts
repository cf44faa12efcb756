import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { Engine, inOrder } from '@gatehouse/engine';
import {
  applySplices,
  encodeText,
  rewrite,
  UnsafeEditError,
  writeAtomically,
  type Splice,
  type YamlDocument,
} from '@gatehouse/manifests';
import { oneLine } from '@gatehouse/policy';
import { formatError, plural, type FileError } from '@gatehouse/reports';
import { applyEdit, formatPath, type Edit } from '@gatehouse/rules';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';
import { withImages } from '../open-images.ts';
import { Input, type InputOptions, type Source } from './input.ts';

export interface FixOptions extends InputOptions {
  policy?: string[];
  pin?: boolean;
  diff?: boolean;
}

type Edits = Map<YamlDocument, Edit[]>;

/** The file's new text, or undefined if any of its edits is unsafe. */
function edited(source: Source, edits: Edits, errors: FileError[]): string | undefined {
  const splices: Splice[] = [];
  for (const [document, list] of edits) {
    try {
      splices.push(rewrite(document, list.reduce(applyEdit, document.value)));
    } catch (error) {
      if (!(error instanceof UnsafeEditError)) throw error;
      const message = `${formatPath(error.field) || 'the document'} cannot be edited, so the file is left as it is: ${error.message}`;
      errors.push({ file: source.name, ...document.locate(error.field), message });
    }
  }
  return splices.length === edits.size ? applySplices(source.text, splices) : undefined;
}

function deliver(source: Source, text: string, diff: boolean | undefined): void {
  if (source.path === '-' && !diff) process.stdout.write(encodeText(text, source.encoding));
  else if (text === source.text) return;
  else if (diff)
    process.stdout.write(
      createTwoFilesPatch(source.name, source.name, source.text, text, undefined, undefined, {
        headerOptions: FILE_HEADERS_ONLY,
        // The lines around an edit may hold a credential.
        context: 0,
      }),
    );
  else writeAtomically(source.path, encodeText(text, source.encoding));
}

export async function fix(paths: string[], options: FixOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const input = await Input.read(paths, policy, options);
  const { errors } = input;
  const editsBySource = new Map(
    input.sources.map((source): [Source, Edits] => [source, new Map<YamlDocument, Edit[]>()]),
  );
  let denied = 0;
  await withImages(policy, options.pin, (images) => {
    const engine = new Engine(policy, { cluster: input.facts, images });
    return inOrder(
      input.objects(),
      ({ object, namespace }) => engine.assess(object, namespace),
      ({ findings }, { source, document, field }) => {
        const edits = editsBySource.get(source)!;
        for (const finding of findings) {
          if (finding.lookupFailed)
            errors.push({
              file: source.name,
              ...document.locate([...field, ...finding.field]),
              message: finding.message,
            });
          else if (finding.outcome === 'deny') denied++;
          for (const edit of finding.edits ?? []) {
            const placed = { field: [...field, ...edit.field], value: edit.value };
            if (!edits.get(document)?.push(placed)) edits.set(document, [placed]);
          }
        }
      },
    );
  });

  let changed = 0;
  for (const [source, edits] of editsBySource) {
    const text = edited(source, edits, errors) ?? source.text;
    try {
      deliver(source, text, options.diff);
      if (text !== source.text) changed++;
    } catch (error) {
      errors.push({ file: source.name, message: (error as Error).message });
    }
  }
  for (const error of errors) console.error(formatError(error));
  console.error(oneLine(`Policy: ${describePolicy(files, policy)}`));
  console.error(`${options.diff ? 'Would change' : 'Changed'} ${plural(changed, 'file')}.`);
  if (denied > 0) console.error(`No default mends ${plural(denied, 'denied finding')}; gatehouse check lists them.`);
  process.exitCode = errors.length > 0 ? 2 : Number(denied > 0);
}
