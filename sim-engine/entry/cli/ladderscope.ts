#!/usr/bin/env node
// Nothing else is loaded before the check, since an old Node could not even parse it.
import './node-version.js';

void import('./main');
