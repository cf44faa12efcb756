import type { PodView } from '@gatehouse/kube';

/**
 * Whether the Pod asks for a Windows node, but does not say `os.name`. This changes only advice. Pod Security admission
 * waives nothing for a node selector, and only `os.name` makes a Linux kubelet refuse the Pod whatever its labels.
 */
export function onlySelectsWindows({ spec: { os, nodeSelector } }: PodView): boolean {
  if (os?.name || !nodeSelector) return false;
  const selected = nodeSelector['kubernetes.io/os'] ?? nodeSelector['beta.kubernetes.io/os'];
  return selected ? selected === 'windows' : nodeSelector['node.kubernetes.io/windows-build'] != null;
}

/** The fix for a setting that only Linux has. The API server refuses all such settings beside `os.name: windows`. */
export function linuxOnlyFix(pod: PodView, fix: string): string {
  return onlySelectsWindows(pod)
    ? "set the Pod's spec.os.name to windows, and remove any Linux-only settings, such as runAsUser and capabilities"
    : fix;
}
