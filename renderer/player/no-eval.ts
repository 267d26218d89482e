import { config } from 'zod';

// Zod would try out `eval` for its first schema, and Firefox reports that the page's policy forbids it.
config({ jitless: true });
