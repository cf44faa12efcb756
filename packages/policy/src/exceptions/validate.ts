import type { FieldPath } from '@gatehouse/kube';
import { PolicyError, problemAt } from '../issues.ts';
import type { Layer } from '../layers.ts';
import type { RuleSetCompiler } from '../rule-sets.ts';
import { reachesNode } from './fit.ts';
import { containerOfKey, ruleOfEntry } from './known.ts';

/** Checks what a row's schema cannot: that its rules exist, and that each finding that needs an image has one. */
export function requireValidExceptions(layer: Layer, compiler: RuleSetCompiler): void {
  for (const [index, row] of layer.content.exceptions!.entries()) {
    row.rules?.forEach((id, at) => id === '*' || compiler.requireKnown(id, ['exceptions', index, 'rules', at]));
    for (const [key, entries] of Object.entries(row.findings ?? {})) {
      const container = containerOfKey(key);
      const hasImage = row.image ?? (container === undefined ? row.images : row.images?.[container]);
      for (const [at, entry] of entries.entries()) {
        const field: FieldPath = ['exceptions', index, 'findings', key, at];
        const rule = compiler.requireKnown(ruleOfEntry(entry), field);
        if (hasImage || (!reachesNode(rule) && (row.name ?? row.users ?? row.groups))) continue;
        const why = reachesNode(rule) ? 'reaches the node' : 'is in a row with no name';
        const example = `images: { ${container ?? 'app'}: registry.example/app }`;
        throw new PolicyError(
          problemAt(layer, field, `${why}, so the row must give its image's repository, as in ${example}`),
        );
      }
    }
  }
}
