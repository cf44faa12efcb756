// `plan --write` from the cluster's policy. The plan edits the downloaded copy, and then every file of it is written.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { oneLine } from '@gatehouse/policy';
import type { ChosenPolicy } from '../load-policy.ts';
import { holdsData, namesFolder, openPlanOutput, writeChanged, type PlanOutput } from './plan-output.ts';

export function openPlanExport(path: string, { cluster, paths, sources, leftOutPlugins }: ChosenPolicy): PlanOutput {
  const { folder, files } = cluster!;
  if (leftOutPlugins.length > 0)
    throw new Error("--write needs --policy-from-cluster here, since a plan must see what the policy's plugins find");
  const toFolder = namesFolder(path);
  if (!toFolder && files.length > 1)
    throw new Error(`the cluster's policy has ${files.length} files, so --write must be a folder, such as policy/`);
  if (toFolder ? existsSync(path) && readdirSync(path).length > 0 : holdsData(path))
    throw new Error(`${path} exists, so it is left as it is; give it as --policy, or write elsewhere`);

  const last = toFolder ? paths.at(-1)! : sources[0]!.file;
  return {
    destination: openPlanOutput(last, last, sources).destination,
    async write(edited) {
      const unedited = files
        .map((file) => join(folder, file))
        .filter((file) => !edited.some((source) => source.file === file))
        .map((file) => ({ file, text: readFileSync(file, 'utf8') }));
      const placeOf = (file: string): string => (toFolder ? join(path, relative(folder, file)) : path);
      const written = await writeChanged(
        [...unedited, ...edited].map(({ file, text }) => ({ file: placeOf(file), text })),
        [],
      );
      const flags = (toFolder ? paths : [last]).map((each) => `--policy ${placeOf(each)}`).join(' ');
      console.error(oneLine(`${path} has the cluster's whole policy. Give it to other commands as ${flags}`));
      return written;
    },
  };
}
