#!/usr/bin/env node
import module from 'node:module';

// Compiling the bundle is most of a short command's time, and only what is imported after this call is cached.
module.enableCompileCache?.();
await (await import('./program.ts')).run();
