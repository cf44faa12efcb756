// Bundles the command and the library into dist/. Splitting keeps each command's heavy packages out of the others' start-up.
import { build } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const root = join(import.meta.dirname, '../../..');
const dist = join(root, 'dist');

/** The Kubernetes client does not declare this, so its class for every API type would be bundled and loaded. */
const dropUnusedKubernetesTypes = {
  name: 'drop-unused-kubernetes-types',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) =>
      /client-node[/\\]dist/.test(resolveDir) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};

/** Plugins get zod from us, which would bring its messages in every language into each command's start-up. */
const dropZodLocales = {
  name: 'drop-zod-locales',
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

function writeTypes() {
  const api = join(root, 'packages/cli/src/api.ts');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  };
  const packages = join(root, 'packages');
  const outDir = join(dist, 'types');
  /** The packages are not published, so their names become paths to the declarations. */
  const write = (file, text) => {
    const toTypes = relative(dirname(file), outDir);
    ts.sys.writeFile(file, text.replace(/@gatehouse\/(\w+)/g, `./${toTypes}/$1/src/index.js`));
  };
  const entries = ['kube', 'rules'].map((name) => join(packages, name, 'src/index.ts'));
  ts.createProgram(entries, { ...options, outDir, rootDir: packages }).emit(undefined, write);
  write(join(dist, 'api.d.ts'), ts.transpileDeclaration(readFileSync(api, 'utf8'), {}).outputText);
}

rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { gatehouse: 'packages/cli/src/main.ts', api: 'packages/cli/src/api.ts' },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  plugins: [dropUnusedKubernetesTypes, dropZodLocales],
  // The bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  // write-file-atomic makes the names of its temporary files from this.
  define: { __filename: 'import.meta.filename' },
  logLevel: 'warning',
});
writeTypes();
