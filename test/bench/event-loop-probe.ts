// Loaded into a server with --import. On SIGUSR2 it prints the longest time between two ticks of a 1 ms timer since the
// last signal. The thread's CPU time is printed too, since other programs on the machine do not add to it.
function now(): { millis: number; cpuMillis: number } {
  const { user, system } = process.threadCpuUsage();
  return { millis: performance.now(), cpuMillis: (user + system) / 1000 };
}

let last = now();
let longest = { millis: 0, cpuMillis: 0 };

function tick(): void {
  const next = now();
  longest.millis = Math.max(longest.millis, next.millis - last.millis);
  longest.cpuMillis = Math.max(longest.cpuMillis, next.cpuMillis - last.cpuMillis);
  last = next;
}

setInterval(tick, 1).unref();
process.on('SIGUSR2', () => {
  tick();
  console.error(JSON.stringify({ hold: longest }));
  longest = { millis: 0, cpuMillis: 0 };
});
