// Node keeps every module that it has imported, and remembers where each symlink led. So a plugin's own files are
// compiled to plain functions, which are read afresh at each load and are collected with the policy that used them.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { init, parse } from 'es-module-lexer';
import { transform } from 'sucrase';
import * as api from './api.ts';

const IMPORT_META = '__importMeta';

type ModuleBody = (
  module: { exports: unknown },
  exports: unknown,
  require: (specifier: string) => unknown,
  meta: object,
) => Promise<void>;

function compile(path: string, source: string): { body: ModuleBody; specifiers: string[] } {
  const options = { filePath: path, disableESTransforms: true };
  let code = /\.[cm]?ts$/.test(path) ? transform(source, { ...options, transforms: ['typescript'] }).code : source;
  const [imports] = parse(code, path);
  for (const { type, start, end } of imports.toReversed())
    if (type === 'import-meta') code = code.slice(0, start) + IMPORT_META + code.slice(end);
  code = transform(code, { ...options, transforms: ['imports'] }).code;
  const specifiers = imports.flatMap(({ specifier }) => specifier ?? []);
  // A plugin may declare a `require` of its own, which would hide the one that its imports have become calls of.
  for (const specifier of specifiers)
    code = code.replaceAll(`require('${specifier}')`, () => `__import('${specifier}')`);
  // The function is async so that a plugin may await at its top level.
  const wrap = compileFunction(
    `return async (module, exports, require, ${IMPORT_META}, __import = require) => {{${code}\n}}`,
    [],
    {
      filename: path,
    },
  ) as () => ModuleBody;
  return { body: wrap(), specifiers };
}

/** Imports a plugin afresh, and says which files that took. */
export async function loadPlugin(
  path: string,
  onFile: (path: string) => void,
): Promise<{ exports: unknown[]; text: string }> {
  await init();
  const modules = new Map<string, { exports: unknown }>();
  const texts: string[] = [];

  async function load(file: string): Promise<unknown> {
    const known = modules.get(file);
    if (known) return known.exports;
    const module = {
      exports: extname(file) === '.cjs' ? {} : Object.defineProperty({}, '__esModule', { value: true }),
    };
    modules.set(file, module);
    onFile(file);
    const source = await readFile(file, 'utf8');
    texts.push(source.replaceAll('\r\n', '\n').trim());
    if (extname(file) === '.json') return (module.exports = JSON.parse(source) as object);

    const { body, specifiers } = compile(file, source);
    // A plugin in a mounted folder has no node_modules, so it gets `gatehouse` from us.
    const imported = new Map<string, unknown>([['gatehouse', api]]);
    for (const specifier of specifiers)
      if (specifier.startsWith('.')) imported.set(specifier, await load(resolve(dirname(file), specifier)));
    const requirePackage = createRequire(file);
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
    await body(module, module.exports, (specifier) => imported.get(specifier) ?? requirePackage(specifier), meta);
    return module.exports;
  }

  const exported = (await load(path)) as object;
  return { exports: [exported, ...(Object.values(exported) as unknown[])], text: texts.sort().join('\0') };
}
