import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toYaml } from '@gatehouse/manifests';
import { PRIVILEGED, SPARSE, workload } from '../harness/objects.ts';
import { EXECUTABLE, type Sandbox } from '../harness/processes.ts';
import { overlays } from '../harness/repositories.ts';
import { corpusFiles, typical } from './inputs.ts';
import { report, timeCommands } from './measure.ts';

const gatehouse = (...args: string[]): string[] => [process.execPath, EXECUTABLE, ...args];
const conftest = (path: string): string[] => [
  'conftest',
  'test',
  `--policy=${join(import.meta.dirname, 'rules.rego')}`,
  path,
];

export async function benchCommands(sandbox: Sandbox): Promise<void> {
  const options = { cwd: sandbox.folder };
  const rows: [string, number, string, number][] = [];
  const small = sandbox.write('small.yaml', workload('Deployment', typical()));
  const [bare, theirs, ours, rules] = await timeCommands(
    [[process.execPath, '-e', ''], conftest(small), gatehouse('check', small), gatehouse('rules')],
    31,
    options,
  );
  rows.push(
    ['check, one file', ours!, "node -e ''", bare!],
    ['check, one file', ours!, 'conftest', theirs!],
    ['rules', rules!, "node -e ''", bare!],
  );

  const files = corpusFiles();
  if (files.length > 0) {
    for (const [folder, copies] of [
      ['once', 20],
      ['tenfold', 200],
    ] as const) {
      for (let copy = 0; copy < copies; copy++)
        files.forEach((file, index) => sandbox.write(`${folder}/${copy}/${index}.yaml`, readFileSync(file)));
    }
    const [peer, check, tenfold, fix] = await timeCommands(
      [conftest('once'), gatehouse('check', 'once'), gatehouse('check', 'tenfold'), gatehouse('fix', '--diff', 'once')],
      3,
      options,
    );
    rows.push(
      ['check, the corpus 20 times', check!, 'conftest', peer!],
      ['check, the corpus 200 times', tenfold!, '20 times', check!],
      ['fix --diff, the corpus 20 times', fix!, 'check', check!],
    );
  }

  for (const count of [2, 50]) {
    const patches = Array.from({ length: count }, (_, n) => [`overlay-${n}`, { priorityClassName: `class-${n}` }]);
    const repository = overlays({ container: SPARSE }, Object.fromEntries(patches));
    for (const [name, text] of Object.entries(repository)) sandbox.write(`repository-${count}/${name}`, text);
    const loop = `for overlay in repository-${count}/overlay-*; do kubectl kustomize $overlay; echo ---; done | "$@"`;
    const [peer, check, fix] = await timeCommands(
      [
        ['sh', '-c', loop, 'sh', ...conftest('-')],
        gatehouse('check', `repository-${count}`),
        gatehouse('fix', '--diff', `repository-${count}`),
      ],
      3,
      options,
    );
    rows.push(
      [`check, ${count} overlays`, check!, 'kubectl kustomize on each, into conftest', peer!],
      [`fix --diff, ${count} overlays`, fix!, 'check', check!],
    );
  }

  const many = Array.from({ length: 10_000 }, (_, n) =>
    toYaml(
      workload('Deployment', {
        ...typical(n % 3 ? {} : PRIVILEGED, 1),
        name: `app-${n}`,
        namespace: `team-${n % 100}`,
      }),
    ),
  );
  const fleet = sandbox.write('fleet.yaml', many.join('---\n'));
  const [check, plan] = await timeCommands([gatehouse('check', fleet), gatehouse('plan', fleet)], 3, options);
  rows.push(['plan, 10,000 workloads', plan!, 'check', check!]);
  report(
    'Commands',
    ['Command', 'ms', 'Beside', 'Its ms', 'Ratio'],
    rows.map((row) => [...row, row[1] / row[3]]),
  );
}
