// The policy's files, as a plan edits them.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdit, groupBy, valueAt, type Edit } from '@gatehouse/kube';
import { applySplices, describeItems, editList, rewrite, type YamlDocument } from '@gatehouse/manifests';
import { readSettingsFile, type PolicySource } from '@gatehouse/policy';
import type { PlacedRow } from './revise.ts';
import { isWrittenByPlan, tidy, type Row } from './row.ts';

/** The file in a policy folder that gets the modes, if no other has settings. */
export const MAIN_FILE = 'gatehouse.yaml';
const EMPTY_FILE = 'version: 1\n';

export interface Destination {
  /** The earlier files of the policy, which are not edited. */
  fixed: readonly PolicySource[];
  /** One file, or those of `folder`, under the paths that they will be written to. */
  files: readonly PolicySource[];
  folder?: string;
}

interface StoredRow extends Required<PlacedRow> {
  file: string;
  /** Its place in that file's list. */
  item: number;
  /** Whether a comment line stands above it. */
  hasHeading: boolean;
}

/** A team's name is a tenant's text, and some file systems ignore case. */
function fileOfTeam(team: string): string {
  return `team-${team
    .toLowerCase()
    .replace(/[^\w.-]/g, '_')
    .slice(0, 63)}.yaml`;
}

export class Draft {
  readonly files: readonly PolicySource[];
  private readonly destination: Destination;
  private readonly documents = new Map<PolicySource, YamlDocument>();
  private stored: StoredRow[] | undefined;

  constructor(destination: Destination) {
    this.destination = destination;
    this.files = destination.files.toSorted((a, b) => (a.file < b.file ? -1 : 1));
  }

  get sources(): PolicySource[] {
    return [...this.destination.fixed, ...this.files];
  }

  /** The last file with settings, since what it says wins. */
  get mainFile(): string {
    const { folder } = this.destination;
    if (folder === undefined) return this.files[0]!.file;
    const hasSettings = (source: PolicySource): boolean =>
      Object.keys(this.documentOf(source).value as object).some((key) => key !== 'version' && key !== 'exceptions');
    return this.files.findLast(hasSettings)?.file ?? join(folder, MAIN_FILE);
  }

  /** Whether any file has the key `exceptions`, even with nothing in it. */
  get listsExceptions(): boolean {
    return this.sources.some((source) => Object.hasOwn(this.documentOf(source).value as object, 'exceptions'));
  }

  /** The rows that a plan wrote, in the files that may be edited. */
  get rows(): readonly StoredRow[] {
    let exception = 0;
    return (this.stored ??= this.sources.flatMap((source) => {
      const document = this.documentOf(source);
      const rows = (valueAt(document.value, ['exceptions']) ?? []) as Row[];
      const forms = this.files.includes(source) ? describeItems(document, 'exceptions') : [];
      return rows
        .map((row, item) => ({
          row,
          item,
          file: source.file,
          exception: exception++,
          hasHeading: forms[item]?.hasHeading === true,
        }))
        .filter(({ row, item }) => forms[item] && isWrittenByPlan(row, forms[item]));
    }));
  }

  /** A setting as the main file has it. */
  setting(field: Edit['field']): unknown {
    return valueAt(this.documentOf(this.sourceOf(this.mainFile)).value, field);
  }

  withSettings(edits: readonly Edit[]): Draft {
    if (edits.length === 0) return this;
    const source = this.sourceOf(this.mainFile);
    const document = this.documentOf(source);
    const value = edits.reduce((all, edit) => applyEdit(all, edit), document.value);
    return this.with([{ file: source.file, text: applySplices(source.text, rewrite(document, value)) }]);
  }

  /** The rows that `withRows` leaves where they are, since the comment above each would come to head another row. */
  keptByComments(rows: readonly PlacedRow[]): StoredRow[] {
    const staying = new Set(this.place(rows).flatMap(({ was, file }) => (was?.file === file ? was : [])));
    return this.rows.filter((was) => was.hasHeading && !staying.has(was));
  }

  /** With these in the place of `rows`. One that is unchanged keeps its text. */
  withRows(rows: readonly PlacedRow[]): Draft {
    const placed = this.place(rows).map(({ row, file, was }) => ({
      row,
      file,
      was: was?.file === file || was?.hasHeading ? was : undefined,
    }));
    const kept = new Map<StoredRow | undefined, Row>([
      ...this.keptByComments(rows).map((was) => [was, was.row] as const),
      ...placed.map(({ was, row }) => [was, row] as const),
    ]);
    const changed = groupBy(
      this.rows.filter((was) => !isDeepStrictEqual(kept.get(was), was.row)),
      ({ file }) => file,
    );
    const added = groupBy(
      placed.filter(({ was }) => !was),
      ({ file }) => file,
    );
    return this.with(
      [...new Set([...changed.keys(), ...added.keys()])].map((file) => ({
        file,
        text: editList(this.sourceOf(file).text, 'exceptions', {
          changed: new Map(
            changed.get(file)?.map((was) => [was.item, kept.has(was) ? tidy(kept.get(was)!) : undefined]),
          ),
          added: (added.get(file) ?? []).map(({ row }) => tidy(row)),
        }),
      })),
    );
  }

  /** The file that each row belongs in, and what it was before. */
  private place(rows: readonly PlacedRow[]): { row: Row; file: string; was: StoredRow | undefined }[] {
    const { mainFile } = this;
    const { folder } = this.destination;
    const stored = new Map(this.rows.map((each) => [each.exception, each]));
    return rows.map(({ row, exception }) => {
      const was = exception === undefined ? undefined : stored.get(exception);
      const own = folder !== undefined && row.owner ? join(folder, fileOfTeam(row.owner)) : mainFile;
      // Somebody may have moved a row to a file of their choice.
      return { row, was, file: was && was.file !== mainFile ? was.file : own };
    });
  }

  private with(edited: readonly PolicySource[]): Draft {
    if (edited.length === 0) return this;
    const files = new Map([...this.files, ...edited].map((source) => [source.file, source]));
    return new Draft({ ...this.destination, files: [...files.values()] });
  }

  private sourceOf(file: string): PolicySource {
    return this.files.find((source) => source.file === file) ?? { file, text: EMPTY_FILE };
  }

  private documentOf(source: PolicySource): YamlDocument {
    if (!this.documents.has(source)) this.documents.set(source, readSettingsFile(source.file, source.text).document);
    return this.documents.get(source)!;
  }
}
