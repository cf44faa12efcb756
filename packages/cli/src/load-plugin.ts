import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import module from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const API = new URL(`./api${extname(import.meta.url)}`, import.meta.url).href;
const MARK = '?gatehouse-plugin=';

/** The files that each load in progress has read, by its mark. */
const loads = new Map<string, Map<string, string>>();
let hooked = false;

function markOf(url: string | undefined): string | undefined {
  return url?.split(MARK)[1];
}

/**
 * A plugin in a mounted folder has no node_modules, so `gatehouse` is resolved for it. Its own files carry a mark in
 * their URLs, which makes Node read them again when the policy is reloaded.
 */
function hookImports(): void {
  module.registerHooks({
    resolve(specifier, context, next) {
      const mark = markOf(context.parentURL);
      if (mark && specifier === 'gatehouse') return { url: API, shortCircuit: true };
      const resolved = next(specifier, context);
      return mark && specifier.startsWith('.') ? { ...resolved, url: resolved.url + MARK + mark } : resolved;
    },
    load(url, context, next) {
      const files = loads.get(markOf(url) ?? '');
      if (!files) return next(url, context);
      const path = fileURLToPath(url);
      const source = readFileSync(path, 'utf8');
      files.set(path, source);
      const format = { '.ts': 'module-typescript', '.mts': 'module-typescript', '.js': 'module', '.mjs': 'module' }[
        extname(path)
      ];
      return format ? { format, source, shortCircuit: true } : next(url, context);
    },
  });
}

/** Imports a plugin afresh, and says which files that took. */
export async function loadPlugin(
  path: string,
  onFile: (path: string) => void,
): Promise<{ exports: unknown[]; text: string }> {
  if (!('registerHooks' in module)) throw new Error(`plugins need Node 24, and this is ${process.version}`);
  if (!hooked) hookImports();
  hooked = true;
  const mark = randomUUID();
  const files = new Map<string, string>();
  loads.set(mark, files);
  try {
    const exports = Object.values((await import(pathToFileURL(path).href + MARK + mark)) as object) as unknown[];
    return {
      exports,
      text: [...files.values()]
        .map((text) => text.replaceAll('\r\n', '\n').trim())
        .sort()
        .join('\0'),
    };
  } finally {
    loads.delete(mark);
    for (const file of files.keys()) onFile(file);
  }
}
