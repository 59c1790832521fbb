#!/usr/bin/env node
// Becomes the package's main.js, which is CommonJS and lies beside the bundle.
import { compileBundle } from "./code-cache.js";

compileBundle(__dirname).runInThisContext()(require, __filename);
