import { Draft, formatPath, type Edit } from '@gatehouse/kube';
import { rewrite, UnsafeEditError, type Manifest, type Splice, type YamlDocument } from '@gatehouse/manifests';
import type { FileError } from '@gatehouse/reports';
import type { Source } from './source.ts';

/** The edits to one file's manifests. */
export class FileEdits {
  readonly source: Source;
  private readonly drafts = new Map<YamlDocument, Draft<unknown>>();

  constructor(source: Source) {
    this.source = source;
  }

  add({ document, field }: Pick<Manifest, 'document' | 'field'>, edits: readonly Edit[]): void {
    for (const edit of edits) {
      if (!this.drafts.has(document)) this.drafts.set(document, new Draft(document.value));
      this.drafts.get(document)!.apply({ field: [...field, ...edit.field], value: edit.value });
    }
  }

  /** The changes to the file's text; none if any of its edits is unsafe, which is then added to `errors`. */
  splices(errors: FileError[]): Splice[] {
    const earlierErrors = errors.length;
    const splices = [...this.drafts].flatMap(([document, draft]) => {
      try {
        return rewrite(document, draft.root);
      } catch (error) {
        if (!(error instanceof UnsafeEditError)) throw error;
        const message = `${formatPath(error.field) || 'the document'} cannot be edited, so the file is left as it is: ${error.message}`;
        errors.push({ file: this.source.name, ...document.locate(error.field), message });
        return [];
      }
    });
    return errors.length === earlierErrors ? splices : [];
  }
}

export interface FileChange {
  source: Source;
  splices: Splice[];
}
