import { readDocuments, readFileText, type UnreadableDocument, type YamlDocument } from '@gatehouse/manifests';

type Content = ReturnType<typeof readFileText>;

/** The files that builds are made from, each read and parsed once. */
export class SourceFiles {
  private readonly texts = new Map<string, Content | Error>();
  private readonly parsed = new Map<string, (YamlDocument | UnreadableDocument)[]>();

  /** Empty if the file cannot be read, which `problemIn` then says. */
  content(file: string): Content {
    if (!this.texts.has(file)) {
      try {
        this.texts.set(file, readFileText(file));
      } catch (error) {
        this.texts.set(file, error as Error);
      }
    }
    const content = this.texts.get(file)!;
    return content instanceof Error ? { text: '', encoding: 'utf-8' } : content;
  }

  text(file: string): string {
    return this.content(file).text;
  }

  documents(file: string): YamlDocument[] {
    if (!this.parsed.has(file)) this.parsed.set(file, [...readDocuments(this.text(file))]);
    return this.parsed.get(file)!.filter((document): document is YamlDocument => 'value' in document);
  }

  /** The first reason why the file is not YAML. */
  problemIn(file: string): { file: string; problem: string; line?: number; column?: number } | undefined {
    this.documents(file);
    const text = this.texts.get(file);
    if (text instanceof Error) return { file, problem: text.message };
    const unreadable = this.parsed.get(file)!.find((document) => 'problem' in document);
    return unreadable && { file, problem: unreadable.problem, line: unreadable.line, column: unreadable.column };
  }
}
