import { toYaml } from '@gatehouse/manifests';
import { optionSchemas, suggest, type Policy } from '@gatehouse/policy';
import { formatPage, type Block, type PageFormat } from '@gatehouse/reports';
import { severityOf, type Rule } from '@gatehouse/rules';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';

export interface RulesOptions {
  policy?: string[];
  format: PageFormat | 'json';
}

function switchedOnBy({ defaultOn, level }: Rule): string {
  return [defaultOn && 'default', level && `Pod Security ${level}`].filter(Boolean).join(', ') || 'naming it';
}

function modeOf({ id }: Rule, { ruleSets }: Policy): string {
  return ruleSets[0]!.byId.get(id)?.mode ?? 'off';
}

function explain(rule: Rule): Block[] {
  const text = (line: string): Block => ({ type: 'text', text: line, own: true });
  const blocks: Block[] = [{ type: 'heading', text: rule.id }, text(`${rule.summary} ${rule.why}`)];
  if (rule.default) blocks.push(text(`Default: ${rule.default}`));
  const options = Object.entries(optionSchemas(rule)).map(([name, { description, enum: values, default: preset }]) => {
    const notes = [
      description,
      values && `One of ${values.join(', ')}`,
      preset !== undefined && `Unless set: \`${JSON.stringify(preset)}\``,
    ];
    return `\`${name}\`: ${notes.filter(Boolean).join('. ')}.`;
  });
  blocks.push(...options.map((option) => text(`Option ${option}`)));
  if (!rule.example) return blocks;
  const { options: settings, given, fails, passes, passesGiven } = rule.example;
  const parts = [
    settings && `# With\n${toYaml({ rules: { [rule.id]: settings } })}`,
    given && `# Given\n${toYaml(given)}`,
    `# Fails\n${toYaml(fails)}`,
    passesGiven && `# Given\n${toYaml(passesGiven)}`,
    `# Passes\n${toYaml(passes)}`,
  ];
  return [...blocks, { type: 'yaml', text: parts.filter(Boolean).join('---\n') }];
}

export async function rules(id: string | undefined, { format, ...options }: RulesOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const chosen = policy.rules.filter((rule) => id === undefined || rule.id === id);
  if (chosen.length === 0)
    throw new Error(
      `there is no rule ${id}${suggest(
        id!,
        policy.rules.map((rule) => rule.id),
      )}`,
    );
  if (format === 'json') {
    const described = chosen.map((rule) => {
      const { summary, why, level, example } = rule;
      return {
        id: rule.id,
        mode: modeOf(rule, policy),
        severity: severityOf(rule),
        summary,
        why,
        default: rule.default,
        level,
        options: optionSchemas(rule),
        example,
      };
    });
    return console.log(JSON.stringify(described, null, 2));
  }
  const table: Block = {
    type: 'table',
    columns: ['Rule', 'Mode', 'Severity', 'Switched on by', 'Summary'],
    rows: chosen.map((rule) => [
      rule.id,
      modeOf(rule, policy),
      severityOf(rule),
      policy.pluginOf.get(rule.id) ?? policy.admissionPolicyOf.get(rule.id) ?? switchedOnBy(rule),
      rule.summary.replaceAll('`', ''),
    ]),
  };
  const details = id !== undefined || format === 'markdown' ? chosen.flatMap(explain) : [];
  const source = files.length > 0 ? describePolicy(files, policy) : 'the default policy';
  process.stdout.write(
    formatPage(
      { title: 'Rules', blocks: [{ type: 'text', text: `Modes are those of ${source}.` }, table, ...details] },
      format,
    ),
  );
}
