import { z } from 'zod';

// zod would try `eval` to compile its parsers, which the Content-Security-Policy reports.
z.config({ jitless: true });
