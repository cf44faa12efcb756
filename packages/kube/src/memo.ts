const MAX_ENTRIES = 2000;
const MAX_KEY_LENGTH = 300;

/** Remembers a pure function of short texts. It forgets everything when full, which is cheaper than tracking use. */
export function memoize<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      if (known.size >= MAX_ENTRIES) known.clear();
      if (text.length <= MAX_KEY_LENGTH) known.set(text, value);
    }
    return value;
  };
}
