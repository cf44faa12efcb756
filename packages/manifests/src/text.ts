export interface Position {
  line: number;
  column: number;
}

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** kubectl goes by the byte order mark alone, and so do we. */
export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** The mark stays in the text, so that `encodeText` gives the same bytes back. Throws on bytes that are not text. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: true }).decode(bytes);
}

export function encodeText(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Maps offsets to lines and columns. The index of lines is built at first use. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts: number[] = [];
  return (offset) => {
    if (starts.length === 0) {
      starts.push(text.startsWith('\uFEFF') ? 1 : 0);
      const lineEnd = /\r\n?|\n/g;
      while (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
    }
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(1, offset - starts[low]! + 1) };
  };
}
