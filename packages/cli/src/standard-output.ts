import { fstatSync, writeFileSync } from 'node:fs';

/** Makes the exit code 2 if any of the output was lost, whatever the command goes on to set. */
export function failOnLostOutput(): void {
  const { stdout } = process;
  // Node writes to a file with one call and ignores its count, so a disk that fills up midway would raise no error.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Buffer, _encoding, done): void => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  let firstError: Error | undefined;
  stdout.on('error', (error: Error) => (firstError ??= error));
  process.on('exit', () => {
    const error: NodeJS.ErrnoException | null = firstError ?? stdout.errored;
    // `gatehouse check . | head` closes the pipe, which is not an error of ours.
    if (!error || error.code === 'EPIPE') return;
    console.error(`gatehouse: standard output could not be written: ${error.message}`);
    process.exitCode = 2;
  });
}
