// Each setting inside a value takes microseconds to judge, and a review has room for a million of them.
import type { PodView } from '@gatehouse/kube';
import { NAME_END, URL_PASSWORD } from './settings.ts';

/** How many settings and addresses that may hold a credential are read in one Pod. */
export const MAX_SETTINGS = 5000;
/** As in `key=`, so a Pod with less text than this allows for needs no counting. */
const SHORTEST_SETTING = 4;

/** Copies, since a search leaves its place in the pattern. */
const PATTERNS = [NAME_END, URL_PASSWORD].map((pattern) => new RegExp(pattern));

const unreadByPod = new WeakMap<PodView, ReadonlySet<object>>();

/** Stops counting once it is past `most`. */
function countSettings(value: string, most: number): number {
  let count = 0;
  for (const pattern of PATTERNS) {
    while (count <= most && pattern.test(value)) count++;
    pattern.lastIndex = 0;
  }
  return count;
}

function findUnread(pod: PodView): Set<object> {
  const unread = new Set<object>();
  if (!mayBePastLimit(pod)) return unread;
  const variables = pod.containers.flatMap(({ container }) => container.env ?? []);
  let left = MAX_SETTINGS;
  for (const variable of variables) {
    const count = countSettings(variable.value ?? '', left);
    if (count > left) unread.add(variable);
    else left -= count;
  }
  return unread;
}

/** Whether reading one of a Pod's variables would take the Pod past the limit. */
export function isPastLimit(variable: object, pod: PodView): boolean {
  if (!unreadByPod.has(pod)) unreadByPod.set(pod, findUnread(pod));
  return unreadByPod.get(pod)!.has(variable);
}

/** Whether the Pod's variables are long enough to hold too many settings. Those of an ordinary Pod are not. */
export function mayBePastLimit({ containers }: PodView): boolean {
  let length = 0;
  for (const { container } of containers) for (const { value } of container.env ?? []) length += value?.length ?? 0;
  return length > MAX_SETTINGS * SHORTEST_SETTING;
}
