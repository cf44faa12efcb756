/**
 * A name as a row must write it to mean that name alone. A Role's name may hold `*`, which a row would read as a
 * wildcard. No name in Kubernetes may hold `%`, so `%2A` cannot be taken for another name.
 */
export function literalName(name: string): string {
  return name.replaceAll('*', '%2A');
}
